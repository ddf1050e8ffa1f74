import { RELATIONS } from "../../bridge";
import { Bar, formatCount } from "../../ui";
import { type FileRow, named } from "./run";

interface AnswersProps {
  rows: readonly FileRow[];
  onPick: (name: string) => void;
}

export function Answers({ rows, onPick }: AnswersProps) {
  return (
    <table class="file-bars">
      <caption>
        The answers.
        {rows.every(({ label }) => !label) && " With labels, you would also see how often they are right."}
      </caption>
      <tbody>
        {RELATIONS.map((relation) => {
          const count = rows.filter(({ answer }) => answer === relation).length;
          return (
            <tr key={relation}>
              <th scope="row">{named(relation)}</th>
              <td>
                <button
                  type="button"
                  class="file-figure file-accuracy"
                  disabled={count === 0}
                  onClick={() => onPick(named(relation))}
                >
                  <Bar value={count} max={rows.length} />
                  <span class="numeric">{formatCount(count)}</span>
                </button>
              </td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
