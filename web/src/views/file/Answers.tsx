import { useMemo } from "preact/hooks";
import { Bar, formatCount } from "../../ui";
import { named, RELATIONS, type Row } from "./run";

export function Answers({ rows }: { rows: readonly Row[] }) {
  const counts = useMemo(
    () =>
      RELATIONS.map(
        (relation) => [relation, rows.filter(({ answer }) => answer === relation).length] as const,
      ),
    [rows],
  );
  return (
    <table class="file-bars">
      <caption>
        The answers.
        {rows.every(({ label }) => !label) && " With labels, you would also see how often they are right."}
      </caption>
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
