import type { TaskFigures } from "../../bridge";
import { useCall } from "../../runtime";
import { Button, CallStatus, formatCount, formatDecimal, plural } from "../../ui";
import { titleOf } from "./figures";

interface VersusProps {
  figures: TaskFigures;
  first: string;
  second: string;
  onShow: () => void;
}

export function Versus({ figures, first, second, onShow }: VersusProps) {
  const [one, other] = [figures.outcomes[first], figures.outcomes[second]];
  const call = useCall("file_metrics.test", one && other ? { first: one, second: other } : null);
  const test = call.pending ? undefined : call.value;
  return (
    <div class="stack-tight file-versus" data-testid="versus">
      <CallStatus of={call} />
      <p role="status">
        {test?.differ === 0 && "They agree on every pair."}
        {test && test.differ > 0 && (
          <>
            “{titleOf(figures, first)}” does better on {plural(test.first_better, "pair")}, and “
            {titleOf(figures, second)}” on {formatCount(test.second_better)}.{" "}
            <strong>{test.significant ? "The difference is significant" : "That could be chance"}</strong>{" "}
            (McNemar’s exact test, p {test.p < 0.001 ? "< 0.001" : `= ${formatDecimal(test.p, 3)}`}).
          </>
        )}
      </p>
      {test && test.differ > 0 && (
        <Button onClick={onShow}>Show the {plural(test.differ, "row")} where they differ</Button>
      )}
    </div>
  );
}
