import type { ViewProps } from "../../app";
import type { TaskFigures } from "../../bridge";
import { formatPercent, plural } from "../../ui";
import { titleOf } from "./figures";
import { variantOf } from "./run";

interface BarsProps {
  figures: TaskFigures;
  onPick: (figures: TaskFigures, system: string) => void;
}

const percent = (share: number) => `${100 * share}%`;

function AccuracyBar({ figures, system, onPick }: BarsProps & { system: string }) {
  const result = figures.result.systems[system];
  if (!result) return null;
  const [low, high] = result.interval;
  return (
    <button
      type="button"
      class={`file-figure file-accuracy${result.baseline ? " file-baseline" : ""}`}
      onClick={() => onPick(figures, system)}
    >
      <span class="visually-hidden">Errors of {result.title}: </span>
      <span class="bar" aria-hidden="true">
        <span class="bar-fill" style={{ width: percent(result.accuracy) }} />
        <span class="file-interval" style={{ left: percent(low), width: percent(high - low) }} />
      </span>
      <span class="numeric">
        {formatPercent(result.accuracy)}{" "}
        <span class="note">
          ({Math.round(100 * low)}–{Math.round(100 * high)})
        </span>
      </span>
    </button>
  );
}

export function Accuracies({ systems, ...bars }: BarsProps & { systems: string[] }) {
  return (
    <table class="file-bars">
      <caption>
        Accuracy, with its 95% interval. Grey bars are baselines. Choose a bar to see its errors.
      </caption>
      <tbody>
        {systems.map((system) => (
          <tr key={system}>
            <th scope="row">
              {titleOf(bars.figures, system)}
              {bars.figures.result.systems[system]?.baseline && (
                <span class="visually-hidden"> (baseline)</span>
              )}
            </th>
            <td>
              <AccuracyBar {...bars} system={system} />
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** The main experiment of Pais & Dias. */
export function Measures({ measures, ...bars }: BarsProps & Pick<ViewProps, "measures">) {
  const { title, pairs, systems } = bars.figures.result;
  return (
    <table class="file-bars file-measures">
      <caption>
        {title}, {plural(pairs, "pair")}: the accuracy of AISs. Guessing gets{" "}
        {formatPercent(systems.majority?.accuracy ?? 0)}.
      </caption>
      <thead>
        <tr>
          {["Measure", "Words", "Units"].map((heading) => (
            <th key={heading} scope="col">
              {heading}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {measures.map(({ name, title }) => (
          <tr key={name}>
            <th scope="row">{title}</th>
            {["words", "units"].map((terms) => (
              <td key={terms}>
                <AccuracyBar {...bars} system={variantOf({ measure: name, terms })} />
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
