import type { PrintedVerdict, ShareFigures } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { LETTERS, operand, signed, written } from "./wording";

export function AissOutcome({ of }: { of: PrintedVerdict | null }) {
  return <>{useWhy().rich(`outcome.${of?.more_general ?? "none"}`, LETTERS)}</>;
}

/** The verdict as a tug of war: what pulls each way, and where that leaves the sum. */
export function Balance({ figures: { pull, whole, now } }: { figures: ShareFigures }) {
  const t = useWhy();
  const reach = Math.max(-pull.t, pull.h, Math.abs(whole.difference)) || 1;
  const percent = (share: number) => `${(50 * share) / reach}%`;
  const marker = (verdict: PrintedVerdict) => ({ left: `calc(50% + ${percent(verdict.difference)})` });
  const sum = now?.printed;
  return (
    <div class="why-balance number" data-testid="balance" data-t-h={now?.t_h} data-h-t={now?.h_t}>
      <span>{t.rich("pull", { share: signed(t, pull.t), side: LETTERS.T })}</span>
      <span>{t.rich("pull", { share: signed(t, pull.h), side: LETTERS.H })}</span>
      <div class="why-rope" aria-hidden="true">
        <span class="why-pull side-t" style={{ right: "50%", width: percent(-pull.t) }} />
        <span class="why-pull side-h" style={{ left: "50%", width: percent(pull.h) }} />
        <span class="why-knot before" style={marker(whole)} />
        {now && <span class="why-knot" style={marker(now)} />}
      </div>
      {sum && (
        <p class="note">
          AISs(H‖T) − AISs(T‖H) ={" "}
          <span class="working-together">
            {written(t, sum.h_t, sum.digits)} − {operand(t, sum.t_h, sum.digits)} ={" "}
            <strong>{signed(t, sum.result)}</strong>
          </span>
        </p>
      )}
    </div>
  );
}
