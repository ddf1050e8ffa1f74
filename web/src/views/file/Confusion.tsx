import type { SystemResult } from "../../bridge";
import { formatCount, formatDecimal } from "../../ui";
import { named } from "./run";

interface ConfusionProps {
  system: SystemResult;
  onPick: (right: string, given: string) => void;
}

/** A label that no pair has gets no row. */
const present = ({ classes }: SystemResult) =>
  Object.entries(classes).filter(([, { support }]) => support > 0);

export function Confusion({ system, onPick }: ConfusionProps) {
  const rows = present(system).map(([right]) => [right, system.confusion[right] ?? {}] as const);
  const largest = Math.max(...rows.flatMap(([, counts]) => Object.values(counts)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table-scroll" aria-label="Confusion matrix" tabIndex={0}>
      <table class="file-confusion">
        <caption>A row for each label, a column for each verdict. Choose a count to see its pairs.</caption>
        <thead>
          <tr>
            <th scope="col">Label</th>
            {Object.keys(rows[0]?.[1] ?? {}).map((given) => (
              <th key={given} scope="col">
                <span>{named(given)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([right, counts]) => (
            <tr key={right}>
              <th scope="row">{named(right)}</th>
              {Object.entries(counts).map(([given, count]) => (
                <td
                  key={given}
                  class={given === right ? "file-hit" : undefined}
                  style={{ "--share": count / largest }}
                >
                  {count > 0 ? (
                    <button type="button" class="file-figure" onClick={() => onPick(right, given)}>
                      {formatCount(count)}
                    </button>
                  ) : (
                    0
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

export function ByClass({ system }: { system: SystemResult }) {
  const wasGiven = (name: string) => Object.values(system.confusion).some((counts) => counts[name]);
  return (
    <table>
      <caption>Precision, recall and F for each label.</caption>
      <thead>
        <tr>
          <th scope="col">Label</th>
          {["Precision", "Recall", "F"].map((figure) => (
            <th key={figure} scope="col" class="numeric">
              {figure}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {present(system).map(([name, { precision, recall, f }]) => (
          <tr key={name}>
            <th scope="row">{named(name)}</th>
            <td class="numeric">{wasGiven(name) ? formatDecimal(precision) : "–"}</td>
            <td class="numeric">{formatDecimal(recall)}</td>
            <td class="numeric">{formatDecimal(f)}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}
