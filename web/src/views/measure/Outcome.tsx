import { Bar, type Column, DataTable, formatPercent, formatScore, plural, Side } from "../../ui";

interface Verdict {
  title: string;
  t_h: number;
  h_t: number;
  more_general: "h" | "t" | "tie";
}

interface Standing {
  title: string;
  baseline: boolean;
  chooses_h: number;
  as_yours: number;
  right: number;
}

/** What `bridge.measure.run` returns. The student's measure comes first in each list. */
export interface Outcome {
  printed: string;
  error?: { message: string; line: number | null };
  pair?: { problem?: string; verdicts?: Verdict[] };
  file?: { pairs: number; one_way: number; rows: Standing[] } | null;
}

const titleCell = (rows: readonly { title: string }[]) => (row: { title: string; baseline?: boolean }) =>
  row === rows[0] ? (
    <strong class="measure-yours">{row.title}</strong>
  ) : (
    row.title + (row.baseline ? " (baseline)" : "")
  );

export function summarise({ pair }: Outcome): string | undefined {
  const [yours, ...eight] = pair?.verdicts ?? [];
  if (!yours) return pair?.problem;
  const side = yours.more_general;
  const same = eight.filter(({ more_general }) => more_general === side).length;
  const verdict = side === "tie" ? "gives a tie" : `finds ${side.toUpperCase()} the more general`;
  return `Your measure ${verdict}. Of the eight, ${same || "none"} ${same === 1 ? "agrees" : "agree"}.`;
}

export function OnPair({ verdicts }: { verdicts: Verdict[] }) {
  const columns: Column<Verdict>[] = [
    { title: "Measure", cell: titleCell(verdicts) },
    { title: "AISs(T‖H)", numeric: true, cell: ({ t_h }) => formatScore(t_h) },
    { title: "AISs(H‖T)", numeric: true, cell: ({ h_t }) => formatScore(h_t) },
    {
      title: "More general",
      numeric: true,
      cell: ({ more_general: side }) => (side === "tie" ? "Tie" : <Side of={side} />),
    },
  ];
  return <DataTable caption="On the pair in the two boxes" columns={columns} rows={verdicts} />;
}

export function OnFile({ name, pairs, one_way, rows }: NonNullable<Outcome["file"]> & { name: string }) {
  if (!pairs) return <p>No row of {name} could be compared.</p>;
  const share = (title: string, key: "chooses_h" | "as_yours"): Column<Standing> => ({
    title,
    numeric: true,
    cell: (row) => formatPercent(row[key] / pairs),
    sortBy: (row) => row[key],
  });
  const right: Column<Standing> = {
    title: "Right",
    numeric: true,
    cell: (row) => (
      <>
        {formatPercent(row.right / one_way)}
        <Bar value={row.right} max={one_way} />
      </>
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
