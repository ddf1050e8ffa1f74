import type { ComponentChildren } from "preact";
import type { ShareFigures, Working } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { SideLetter } from "../../ui";
import { sideOf } from "./figures";
import { CountsTable, Formulas, Fraction, Symbols, useLighting } from "./Working";
import { operand, signed, useMeasures, written } from "./wording";

interface PairPanelProps {
  working: Working;
  figures: ShareFigures;
  lang: string;
  measure: ComponentChildren;
}

/** One pair, from its counts to its share of the verdict. */
export function PairPanel({ working, figures, lang, measure }: PairPanelProps) {
  const t = useWhy();
  const lighting = useLighting();
  const { title, note } = useMeasures();
  return (
    <ol class="why-steps">
      <li>
        <p class="why-step">{t("step.count")}</p>
        <CountsTable {...{ working, lang, lighting }} />
      </li>
      <li>
        <div class="row why-measure">
          <p class="why-step">{t("step.measure")}</p>
          {measure}
        </div>
        <Formulas {...{ working, lang, lighting }} />
        <p class="note">
          {t("citation", { measure: title(working.measure), equation: working.measure.equation })}{" "}
          {note(working.measure)}
        </p>
      </li>
      <li>
        <p class="why-step">{t("step.difference")}</p>
        <Share {...{ working, figures }} />
      </li>
    </ol>
  );
}

function Share({ working, figures }: Pick<PairPanelProps, "working" | "figures">) {
  const t = useWhy();
  const place = (side: "t" | "h") => figures[side].terms.findIndex(({ term }) => term === working[side]);
  const share = figures.shares[place("t")]?.[place("h")] ?? null;
  if (share === null) return <p class="note">{t(working.t === working.h ? "share.same" : "share.off")}</p>;
  const { h_t, t_h, digits, divisor, result } = working.printed;
  if (divisor !== figures.pairs) return null; // A term was switched a moment ago.
  return (
    <>
      <p class="working-formula number" data-testid="share" data-value={share}>
        <Fraction top={<Symbols>AS(h‖t) − AS(t‖h)</Symbols>} bottom={t("share.pairs")} /> ={" "}
        <Fraction
          top={`${written(t, h_t, digits)} − ${operand(t, t_h, digits)}`}
          bottom={`${figures.t.counted} × ${figures.h.counted}`}
        />{" "}
        <span class="working-unbroken">
          = <strong>{signed(t, result)}</strong>
        </span>
      </p>
      <p class="note">
        {result
          ? t.rich(result > 0 ? "share.above" : "share.below", { side: <SideLetter of={sideOf(result)} /> })
          : t("share.even")}
      </p>
    </>
  );
}
