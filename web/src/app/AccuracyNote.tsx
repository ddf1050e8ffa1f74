import { formatCount, formatPercent } from "../ui";
import type { Measured } from "./site";

/** How often a method is right, with the task and the set that it was measured on. */
export function AccuracyNote({ measured }: { measured: Measured<number | undefined> | null | undefined }) {
  if (measured?.right === undefined) {
    return <p class="note accuracy">How often this method is right has not been measured on this table.</p>;
  }
  const { right, task, pairs, set } = measured;
  return (
    <p class="note accuracy">
      This method is <strong>right {formatPercent(right)} of the time</strong> at {task} ({set},{" "}
      {formatCount(pairs)} pairs).
    </p>
  );
}
