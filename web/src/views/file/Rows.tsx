import { useMemo, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import { type Column, DataTable, formatCount, formatDecimal, Select, Side } from "../../ui";
import { labelOf, named, RELATIONS, type Row } from "./run";

const SHOWN_CHARACTERS = 240;

const FILTERS: Record<string, (row: Row) => boolean> = {
  "All rows": () => true,
  "Answer differs from the label": (row) => row.agrees === false,
  "Could not be compared": (row) => row.error !== null,
  ...Object.fromEntries(
    RELATIONS.map((relation) => [named(relation), (row: Row) => row.answer === relation]),
  ),
};

type RowsProps = Pick<ViewProps, "textLang" | "openPair"> & { rows: readonly Row[] };

export function Rows({ rows, textLang, openPair }: RowsProps) {
  const [wanted, setWanted] = useState("");
  const subsets = useMemo(
    () =>
      Object.entries(FILTERS)
        .map(([name, keep]) => ({ name, rows: rows.filter(keep) }))
        .filter((subset) => subset.rows.length > 0),
    [rows],
  );
  const shown = subsets.find(({ name }) => name === wanted) ?? subsets[0];
  if (!shown) return null;

  const sentence = (side: "t" | "h", text: string) => (
    <span>
      <Side of={side} />{" "}
      <span lang={textLang}>
        {text.length > SHOWN_CHARACTERS ? `${text.slice(0, SHOWN_CHARACTERS)}…` : text}
      </span>
    </span>
  );
  const pairCell = ({ text, hypothesis, line, error }: Row) => (
    <>
      {(text || hypothesis) && (
        <button type="button" class="file-pair" onClick={() => openPair({ text, hypothesis })}>
          {sentence("t", text)} {sentence("h", hypothesis)}
        </button>
      )}
      {error && <span class="file-fault">{`Line ${line}: ${error}`}</span>}
    </>
  );
  const columns: Column<Row>[] = [
    { title: "Id", cell: (row) => <span class="file-id">{row.id}</span>, sortBy: (row) => row.id },
    { title: "Pair", cell: pairCell, sortBy: (row) => row.text },
    { title: "Answer", cell: answerCell, sortBy: (row) => row.answer },
    ...(rows.some(({ label }) => label) ? [{ title: "Label", cell: labelCell, sortBy: labelOf }] : []),
    {
      title: "Margin, bits",
      numeric: true,
      cell: ({ margin }) => margin !== null && formatDecimal(margin, 1),
      sortBy: (row) => row.margin,
    },
    { title: "General by AISs", cell: aissCell, sortBy: (row) => row.aiss_more_general },
  ];

  return (
    <section class="stack file-rows" data-testid="rows">
      <h3>Every row</h3>
      <div class="row">
        <Select
          label="Show"
          value={shown.name}
          options={subsets.map(({ name, rows }) => ({
            value: name,
            label: `${name} (${formatCount(rows.length)})`,
          }))}
          onChange={setWanted}
        />
      </div>
      <DataTable
        key={shown.name}
        caption="Choose a pair to open it in the two boxes."
        columns={columns}
        rows={shown.rows}
        pageSize={20}
      />
    </section>
  );
}

const answerCell = ({ answer, certainty }: Row) =>
  answer && (
    <>
      {named(answer)} {certainty === "lean" && <span class="note">(leans)</span>}
    </>
  );

const labelCell = (row: Row) => (
  <>
    {labelOf(row)} {row.agrees === false && <span class="file-fault">differs</span>}
  </>
);

function aissCell({ aiss_more_general: side, error }: Row) {
  if (error) return null;
  return side === "h" || side === "t" ? <Side of={side} /> : named(side ?? "none");
}
