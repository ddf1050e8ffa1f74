import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { ViewProps } from "../../app";
import { RELATIONS, type Side, VARIANTS } from "../../bridge";
import { Button, type Column, DataTable, formatCount, formatDecimal, Select, SideLetter } from "../../ui";
import { errorsOf, outcomeAt, type Subset, titleOf } from "./figures";
import { type FileRow, named, variantOf } from "./run";
import { useSaving } from "./Saving";
import type { RunState } from "./use-run";

const SHOWN_CHARACTERS = 240;

const FILTERS: Record<string, (row: FileRow) => boolean> = {
  "All rows": () => true,
  "Could not be compared": (row) => row.error !== null,
  ...Object.fromEntries(
    RELATIONS.map((relation) => [named(relation), (row: FileRow) => row.answer === relation]),
  ),
};

/** Which rows are shown. `from` is the figure that was chosen, to go back to. */
export interface Showing {
  name: string;
  subset?: Subset;
  from?: Element | null;
}

interface RowsProps {
  page: ViewProps;
  run: RunState;
  /** The answer's errors on the main task. */
  errors: Subset | undefined;
  /** The titles of the file's own columns to show, by the name of their system if they are one. */
  own: Map<string, string>;
  showing: Showing;
  onChange: (showing: Showing) => void;
}

export function Rows({ page, run, errors, own, showing, onChange }: RowsProps) {
  const { rows } = run;
  const { textLang, openPair, settings } = page;
  const { save, status } = useSaving(run.kept.opened.file, page.needs);
  const heading = useRef<HTMLHeadingElement>(null);
  useLayoutEffect(() => {
    if (!showing.from) return;
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, [showing]);

  const choices = useMemo(() => {
    const filtered = Object.entries(FILTERS).map(([name, keep]) => ({ name, rows: rows.filter(keep) }));
    const picked = [errors, showing.subset?.name === errors?.name ? undefined : showing.subset]
      .filter((subset) => subset !== undefined)
      .map(({ name, places }) => ({ name, rows: places.flatMap((place) => rows[place] ?? []) }));
    return [...filtered.filter((each) => each.rows.length > 0), ...picked];
  }, [rows, errors, showing.subset]);
  const subset = showing.subset?.name === showing.name ? showing.subset : undefined;
  const wrong = useMemo(
    () =>
      new Set((subset?.figures.result.systems.answer ? errorsOf(subset.figures, "answer") : errors)?.places),
    [errors, subset],
  );
  const verdicts = useMemo(() => (subset ? verdictColumns(subset, own) : []), [subset]);
  const shown = choices.find(({ name }) => name === showing.name) ?? choices[0];
  if (!shown) return null;

  const sentence = (side: Side, text: string) => (
    <span>
      <SideLetter of={side} />{" "}
      <span lang={textLang}>
        {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
      </span>
    </span>
  );
  const pairCell = ({ text, hypothesis, line, error }: FileRow) => (
    <>
      {(text || hypothesis) && (
        <button type="button" class="file-pair" onClick={() => openPair({ text, hypothesis })}>
          {sentence("t", text)} {sentence("h", hypothesis)}
        </button>
      )}
      {error && <span class="file-fault">{`Line ${line}: ${error}`}</span>}
    </>
  );
  const answerCell = ({ answer, certainty, place }: FileRow) =>
    answer && (
      <>
        {named(answer)} {certainty === "lean" && <span class="note">(leans)</span>}
        {wrong.has(place) && <span class="file-fault">wrong</span>}
      </>
    );
  const aissOf = (row: FileRow) => row.aiss[VARIANTS.indexOf(variantOf(settings))];
  const labelOf = ({ label }: FileRow) => label && named(label);
  const ofAnswer: Column<FileRow>[] = [
    { title: "Answer", cell: answerCell, sortBy: (row) => row.answer },
    {
      title: "Margin, bits",
      numeric: true,
      cell: ({ margin }) => margin !== undefined && formatDecimal(margin, 1),
      sortBy: (row) => row.margin,
    },
  ];
  const columns: Column<FileRow>[] = [
    { title: "Id", cell: (row) => <span class="file-id">{row.id}</span>, sortBy: (row) => row.id },
    { title: "Pair", cell: pairCell, sortBy: (row) => row.text },
    ...(rows.some(({ label }) => label) ? [{ title: "Label", cell: labelOf, sortBy: labelOf }] : []),
    ...verdicts,
    ...[...new Set(own.values())].map(ownColumn),
    { title: "General by AISs", cell: (row) => sideCell(aissOf(row)), sortBy: aissOf },
    ...(run.withAnswer ? ofAnswer : []),
  ];
  const download = () => {
    const only = shown.rows.map(({ place }) => place);
    save("some-rows.csv", "text/csv", "file.results", { run: run.kept, settings, only });
  };
  const { from } = showing;

  return (
    <section class="stack file-rows" data-testid="rows">
      <h3 ref={heading} tabIndex={-1}>
        The rows
      </h3>
      <div class="row">
        <Select
          label="Show"
          value={shown.name}
          options={choices.map(({ name, rows }) => ({
            value: name,
            label: `${name} (${formatCount(rows.length)})`,
          }))}
          onChange={(name) => onChange({ name, subset: showing.subset })}
        />
        {shown !== choices[0] && shown.rows.length > 0 && (
          <Button onClick={download}>Download these rows</Button>
        )}
        {from instanceof HTMLElement && from.isConnected && (
          <Button kind="quiet" onClick={() => from.focus()}>
            Back to the figures
          </Button>
        )}
        {status}
      </div>
      <DataTable
        key={`${shown.name} ${variantOf(settings)}`}
        caption={shown.rows.length > 0 ? "Choose a pair to open it in the two boxes." : "There are none."}
        columns={columns}
        rows={shown.rows}
        pageSize={20}
      />
    </section>
  );
}

function ownColumn(title: string): Column<FileRow> {
  const value = ({ others }: FileRow) => (Object.hasOwn(others, title) ? others[title] : undefined);
  return { title: `“${title}”`, cell: value, sortBy: value };
}

/** For the systems that have no column already. */
function verdictColumns({ figures, systems }: Subset, own: Map<string, string>): Column<FileRow>[] {
  const positions = new Map(figures.places.map((place, at) => [place, at]));
  return systems
    .filter((system) => system !== "answer" && !own.has(system))
    .map((system) => {
      const given = ({ place }: FileRow) => outcomeAt(figures, system, positions.get(place) ?? -1)[0]?.[1];
      return { title: titleOf(figures, system), cell: (row: FileRow) => sideCell(given(row)), sortBy: given };
    });
}

const sideCell = (verdict: string | undefined) =>
  verdict === "h" || verdict === "t" ? <SideLetter of={verdict} /> : verdict && named(verdict);
