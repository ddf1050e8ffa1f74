import { useState } from "preact/hooks";
import type { Exhibit, TaskFigures } from "../../bridge";
import { READING } from "../../pair-files";
import { type ArgsOf, call, type Failure, type Need } from "../../runtime";
import { Button, Notice, saveAs } from "../../ui";

/** Has Python write a file, and hands it over as a download. */
export function useSaving(file: File, needs: Need[]) {
  const [state, setState] = useState<{ busy?: boolean; failure?: Failure }>({});
  const save = async <Name extends "file.results" | "file_metrics.export">(
    suffix: string,
    type: string,
    name: Name,
    args: ArgsOf<Name>,
  ) => {
    setState({ busy: true });
    try {
      const content = await call(name, args, { ...READING, needs: [...READING.needs, ...needs] });
      saveAs(`${file.name.replace(/\.\w+$/, "")}-${suffix}`, content, type);
      setState({});
    } catch (failure) {
      setState({ failure: failure as Failure });
    }
  };
  const status = state.failure ? (
    <Notice kind="error">Nothing was saved. {state.failure.message}</Notice>
  ) : (
    state.busy && <span class="note">Preparing the file…</span>
  );
  return { save, status };
}

const FORMS = [
  { form: "csv", title: "CSV", extension: "csv", type: "text/csv" },
  { form: "markdown", title: "Markdown", extension: "md", type: "text/markdown" },
  { form: "latex", title: "LaTeX", extension: "tex", type: "application/x-tex" },
  { form: "svg", title: "SVG", extension: "svg", type: "image/svg+xml" },
] as const;

export interface Source {
  file: File;
  needs: Need[];
  args: Pick<ArgsOf<"file_metrics.export">, "request" | "settings">;
}

interface SaveAsProps {
  source: Source;
  exhibit: Exhibit;
  of: TaskFigures;
  systems?: string[];
}

export function SaveAs({ source, exhibit, of, systems = [] }: SaveAsProps) {
  const { save, status } = useSaving(source.file, source.needs);
  const isChart = exhibit === "accuracy" || exhibit === "measures";
  const args = { ...source.args, task: of.result.name, value: of.value, exhibit, systems };
  return (
    <div class="row file-save">
      <span class="note">Save as</span>
      {FORMS.filter(({ form }) => isChart || form !== "svg").map(({ form, title, extension, type }) => (
        <Button
          key={form}
          kind="quiet"
          aria-label={`Save ${exhibit} as ${title}`}
          onClick={() =>
            save(`${of.result.name}-${exhibit}.${extension}`, type, "file_metrics.export", { ...args, form })
          }
        >
          {title}
        </Button>
      ))}
      {status}
    </div>
  );
}
