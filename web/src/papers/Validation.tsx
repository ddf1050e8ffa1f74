import type { PapersSite } from "../bridge";
import { formatCount } from "../ui";
import { figure } from "./figure";

interface FiguresProps {
  caption: string;
  corner: string;
  columns: string[];
  rows: [title: string, values: number[]][];
}

function Figures({ caption, corner, columns, rows }: FiguresProps) {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a wide table is scrolled by keyboard too
    <section class="table-scroll" aria-label={caption} tabIndex={0}>
      <table>
        <caption>{caption}</caption>
        <thead>
          <tr>
            <th scope="col">{corner}</th>
            {columns.map((column) => (
              <th key={column} scope="col" class="numeric">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([title, values]) => (
            <tr key={title}>
              <th scope="row">{title}</th>
              {values.map((value, column) => (
                <td key={column} class="numeric">
                  {figure(value)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

/** Kozareva et al.'s Table 1: in full on AVE, and by F in each language. */
export function Validation({ site: { table_one, f_on_yes } }: { site: PapersSite }) {
  const sets = Object.entries(f_on_yes);
  return (
    <>
      {table_one && (
        <Figures
          caption={`Table 1 on ${table_one.set}: ${formatCount(table_one.pairs)} pairs, ${formatCount(table_one.yes)} YES`}
          corner="Run"
          columns={["Precision", "Recall", "F"]}
          rows={table_one.runs.map(({ title, precision, recall, f }) => [title, [precision, recall, f]])}
        />
      )}
      {sets[0] && (
        <Figures
          caption="F on YES, in each language. The sets differ, so compare along a row."
          corner="Set"
          columns={Object.keys(sets[0][1])}
          rows={sets.map(([set, runs]) => [set, Object.values(runs)])}
        />
      )}
    </>
  );
}
