import type { Relation, TermReading } from "../../bridge";
import { useScreen } from "../../i18n/messages/screen";
import { useVerdicts } from "../../i18n/messages/verdicts";
import { bold, Prose } from "../Prose";
import { GuessOutcome } from "../pair/Guess";
import { aissSays, relationOf } from "../verdict-wording";

interface AissPanelProps {
  reading: TermReading;
  measure: string;
  guess: Relation | undefined;
}

export function AissPanel({ reading, measure, guess }: AissPanelProps) {
  const t = useVerdicts();
  const verdict = reading.verdicts?.[measure];
  return (
    <div class="method aiss" data-testid="aiss" data-t-h={verdict?.t_h} data-h-t={verdict?.h_t}>
      <h2 class="method-name">{useScreen().rich("name.aiss", { b: bold })}</h2>
      <p class="headline">
        <Prose>{aissSays(t, reading, verdict)}</Prose>
      </p>
      <GuessOutcome guess={guess} relation={relationOf(verdict)} />
    </div>
  );
}
