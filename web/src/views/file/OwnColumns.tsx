import type { PredictionColumn } from "../../bridge";
import { MeaningSelect } from "../../pair-files";
import { Button, Notice, Select } from "../../ui";
import type { MetricsState } from "./use-metrics";

const optionOf = ({ title }: { title: string }) => ({ value: title, label: title });

/** Picks the file's columns of predictions, and one to slice by. */
export function OwnColumns({ metrics: { columns, picks, pick, shown } }: { metrics: MetricsState }) {
  if (columns.length === 0) {
    return (
      <p class="note">
        To see your own system here, give the file a column of its predictions. A column of categories slices
        every figure.
      </p>
    );
  }
  const free = columns.filter(({ title }) => !picks.systems.includes(title));
  return (
    <div class="stack-tight">
      <div class="row">
        <Select
          label="Add your system"
          value=""
          options={[{ value: "", label: "Its column of predictions…" }, ...free.map(optionOf)]}
          onChange={(title) => title && pick({ systems: [...picks.systems, title] })}
        />
        <Select
          label="Slice by"
          value={picks.by ?? ""}
          options={[{ value: "", label: "Nothing" }, ...columns.filter(({ slices }) => slices).map(optionOf)]}
          onChange={(title) => pick({ by: title || null })}
        />
      </div>
      {picks.systems.map((title) => (
        <div key={title} class="stack-tight">
          <div class="row file-system">
            <strong>{title}</strong>
            <Button
              kind="quiet"
              aria-label={`Remove ${title}`}
              onClick={() => pick({ systems: picks.systems.filter((each) => each !== title) })}
            >
              Remove
            </Button>
          </div>
          <PredictionMeanings
            column={shown?.evaluation.columns.find((column) => column.title === title)}
            chosen={picks.meanings}
            onChange={(meanings) => pick({ meanings })}
          />
        </div>
      ))}
    </div>
  );
}

interface ReadingProps {
  column: PredictionColumn | undefined;
  chosen: Record<string, string>;
  onChange: (chosen: Record<string, string>) => void;
}

function PredictionMeanings({ column, chosen, onChange }: ReadingProps) {
  if (!column) return null;
  if (column.problem) return <Notice kind="error">{column.problem}</Notice>;
  const unknown = column.meanings.filter(({ meaning }) => !meaning).map(({ spelling }) => spelling);
  const mean = (spellings: string[], meaning: string) =>
    onChange({ ...chosen, ...Object.fromEntries(spellings.map((spelling) => [spelling, meaning])) });
  return (
    <>
      {unknown.length > 0 && (
        <Notice action={<Button onClick={() => mean(unknown, "unlabelled")}>Count them as wrong</Button>}>
          Some of its predictions are not understood. Say below what each means.
        </Notice>
      )}
      <details open={unknown.length > 0}>
        <summary>How its predictions are read</summary>
        <div class="row">
          {column.meanings.map(({ spelling, meaning }) => (
            <MeaningSelect
              key={spelling}
              spelling={spelling}
              meaning={Object.hasOwn(chosen, spelling) ? (chosen[spelling] ?? null) : meaning}
              onChange={(to) => mean([spelling], to)}
            />
          ))}
        </div>
      </details>
    </>
  );
}
