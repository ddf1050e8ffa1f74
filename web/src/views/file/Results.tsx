import { useMemo } from "preact/hooks";
import type { ViewProps } from "../../app";
import { Bar, Button, formatCount, plural, saveAs } from "../../ui";
import { Metrics } from "./Metrics";
import { Rows } from "./Rows";
import { named, RELATIONS, type Row, type Run } from "./run";

type ResultsProps = Pick<ViewProps, "textLang" | "openPair"> & { run: Run; fileName: string };

export function Results({ run: { rows, tasks, csv }, fileName, textLang, openPair }: ResultsProps) {
  const download = () => saveAs(`${fileName.replace(/\.\w+$/, "")}-results.csv`, csv, "text/csv");
  return (
    <div class="stack-loose">
      <div class="row">
        <Button kind="primary" onClick={download}>
          Download the results as CSV
        </Button>
      </div>
      {tasks.length > 0 ? <Metrics tasks={tasks} /> : <Answers rows={rows} />}
      <Rows rows={rows} textLang={textLang} openPair={openPair} />
    </div>
  );
}

/** The outcome in a sentence or two. */
export function summarise(rows: readonly Row[], tableName: string): string {
  const failed = rows.filter(({ error }) => error).length;
  const judged = rows.filter(({ agrees }) => agrees !== null);
  const right = judged.filter(({ agrees }) => agrees).length;
  return [
    `Compared ${plural(rows.length - failed, "pair")} (${tableName}).`,
    failed > 0 && `${plural(failed, "row")} could not be compared.`,
    judged.length > 0 &&
      `The answer fits the label on ${formatCount(right)} of ${formatCount(judged.length)}.`,
  ]
    .filter(Boolean)
    .join(" ");
}

function Answers({ rows }: { rows: readonly Row[] }) {
  const counts = useMemo(
    () =>
      RELATIONS.map(
        (relation) => [relation, rows.filter(({ answer }) => answer === relation).length] as const,
      ),
    [rows],
  );
  return (
    <table class="file-bars file-answers">
      <caption>The answers. With a column of labels, you would also see how often they are right.</caption>
      <tbody>
        {counts.map(([relation, count]) => (
          <tr key={relation}>
            <th scope="row">{named(relation)}</th>
            <td>
              <Bar value={count} max={rows.length} />
            </td>
            <td class="numeric">{formatCount(count)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
