import { formatScore, Side } from "../../ui";
import { type Figures, signed, type Verdict } from "./figures";

export function Outcome({ of }: { of: Verdict }) {
  if (of.more_general === "tie") return <>a tie</>;
  return (
    <>
      <Side of={of.more_general} /> is the more general
    </>
  );
}

/** The verdict as a tug of war: what pulls each way, and where that leaves the sum. */
export function Balance({ figures: { pull, whole, now } }: { figures: Figures }) {
  const reach = Math.max(-pull.t, pull.h, Math.abs(whole.difference)) || 1;
  const percent = (share: number) => `${(50 * share) / reach}%`;
  const marker = (verdict: Verdict) => ({ left: `calc(50% + ${percent(verdict.difference)})` });
  return (
    <div class="why-balance number" data-testid="balance" data-t-h={now?.t_h} data-h-t={now?.h_t}>
      <span>
        {signed(pull.t)} for <Side of="t" />
      </span>
      <span>
        {signed(pull.h)} for <Side of="h" />
      </span>
      <div class="why-rope" aria-hidden="true">
        <span class="why-pull side-t" style={{ right: "50%", width: percent(-pull.t) }} />
        <span class="why-pull side-h" style={{ left: "50%", width: percent(pull.h) }} />
        <span class="why-knot before" style={marker(whole)} />
        {now && <span class="why-knot" style={marker(now)} />}
      </div>
      {now && (
        <p class="note">
          AISs(H‖T) − AISs(T‖H) ={" "}
          <span class="working-unbroken">
            {formatScore(now.h_t)} − {operand(now.t_h)} = <strong>{signed(now.difference)}</strong>
          </span>
        </p>
      )}
    </div>
  );
}

/** A number that follows a minus sign. */
export const operand = (value: number) => (value < 0 ? `(${formatScore(value)})` : formatScore(value));
