import { SIDES } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import type { DrawingProps } from "./choice";
import { sideOf } from "./figures";
import { signed, TermName } from "./wording";

type ChosenProps = Pick<DrawingProps, "figures" | "chosen" | "lang">;

/** The chosen pair, for the slots {t} and {h}. */
export const namesOf = ({ figures, chosen, lang }: ChosenProps) =>
  Object.fromEntries(
    SIDES.map((side) => [
      side,
      <TermName key={side} {...{ side, lang }}>
        {figures[side].terms[chosen[side]]?.term ?? ""}
      </TermName>,
    ]),
  );

/** The chosen pair's share in full, announced as the choice moves. */
export function Readout({ figures, chosen, lang }: ChosenProps) {
  const t = useWhy();
  const share = figures.shares[chosen.t]?.[chosen.h] ?? null;
  const kind = share === null ? "uncounted" : share ? "pulls" : "even";
  return (
    <p class="note" role="status">
      {t.rich(`readout.${kind}`, {
        ...namesOf({ figures, chosen, lang }),
        share: signed(t, share ?? 0),
        side: sideOf(share ?? 0).toUpperCase(),
      })}
    </p>
  );
}
