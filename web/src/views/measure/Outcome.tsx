import type { ViewProps } from "../../app";
import type { MeasureRecord, MeasuresOnFile, MeasureTrial, TitledVerdict } from "../../bridge";
import { Bar, type Column, DataTable, formatPercent, formatScore, plural, SideLetter } from "../../ui";

const titleCell = (rows: readonly { title: string }[]) => (row: { title: string; baseline?: boolean }) =>
  row === rows[0] ? (
    <strong class="measure-yours">{row.title}</strong>
  ) : (
    row.title + (row.baseline ? " (baseline)" : "")
  );

const HOW_MANY = ["None", "One", "Two", "Three", "Four", "Five", "Six", "Seven", "All"];

export function TrialSummary({ outcome: { pair } }: { outcome: MeasureTrial }) {
  const yours = pair?.verdicts[0];
  if (!yours) return <>{pair?.problem}</>;
  const side = yours.more_general;
  const same = pair.agreeing;
  return (
    <>
      Your measure{" "}
      {side === "tie" ? (
        "gives a tie"
      ) : (
        <>
          finds <SideLetter of={side} /> the more general
        </>
      )}
      . {HOW_MANY[same]} of the eight {same > 1 ? "agree" : "agrees"}.
    </>
  );
}

export function OnPair({
  pair,
  textLang,
  verdicts,
}: Pick<ViewProps, "pair" | "textLang"> & { verdicts: TitledVerdict[] }) {
  const columns: Column<TitledVerdict>[] = [
    { title: "Measure", cell: titleCell(verdicts) },
    { title: "AISs(T‖H)", numeric: true, cell: ({ t_h }) => formatScore(t_h) },
    { title: "AISs(H‖T)", numeric: true, cell: ({ h_t }) => formatScore(h_t) },
    {
      title: "More general",
      numeric: true,
      cell: ({ more_general: side }) => (side === "tie" ? "Tie" : <SideLetter of={side} />),
    },
  ];
  return (
    <div class="stack-tight">
      <p class="measure-sentence">
        <SideLetter of="t" /> <span lang={textLang}>{pair.text}</span>
      </p>
      <p class="measure-sentence">
        <SideLetter of="h" /> <span lang={textLang}>{pair.hypothesis}</span>
      </p>
      <DataTable caption="On the pair" hideCaption columns={columns} rows={verdicts} />
    </div>
  );
}

export function OnFile({ name, pairs, one_way, rows }: MeasuresOnFile & { name: string }) {
  if (!pairs) return <p>No row of {name} could be compared.</p>;
  const share = (title: string, key: "chooses_h" | "as_yours"): Column<MeasureRecord> => ({
    title,
    numeric: true,
    cell: (row) => formatPercent(row[key] / pairs),
    sortBy: (row) => row[key],
  });
  const right: Column<MeasureRecord> = {
    title: "Right",
    numeric: true,
    cell: (row) => (
      <span class="measure-share">
        <Bar value={row.right} max={one_way} />
        {formatPercent(row.right / one_way)}
      </span>
    ),
    sortBy: (row) => row.right,
  };
  const columns = [
    { title: "Measure", cell: titleCell(rows) },
    one_way ? right : share("Chooses H", "chooses_h"),
    share("Agrees with yours", "as_yours"),
  ];
  return (
    <div class="stack-tight">
      <DataTable caption={`On ${name}: ${plural(pairs, "pair")}`} columns={columns} rows={rows} />
      {one_way > 0 && (
        <p class="note">
          Right: how often it finds the general side of the {plural(one_way, "pair")} labelled as entailing
          one way. A tie is wrong.
        </p>
      )}
    </div>
  );
}
