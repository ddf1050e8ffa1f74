import type { ComponentChildren } from "preact";
import { formatScore, Side } from "../../ui";
import { operand } from "./Balance";
import { type Figures, sideOf, signed } from "./figures";
import { CountsTable, Formulas, Fraction, Symbols, useLighting, type Working } from "./Working";

interface PairPanelProps {
  working: Working;
  figures: Figures;
  lang: string;
  measure: ComponentChildren;
}

/** One pair, from its counts to its share of the verdict. */
export function PairPanel({ working, figures, lang, measure }: PairPanelProps) {
  const lighting = useLighting();
  const { citation, note } = working.measure;
  return (
    <ol class="why-steps">
      <li>
        <h4>Count the documents</h4>
        <CountsTable {...{ working, lang, lighting }} />
      </li>
      <li>
        <div class="row why-measure">
          <h4>Measure both ways</h4>
          {measure}
        </div>
        <Formulas {...{ working, lang, lighting }} />
        <p class="note">
          {citation}. {note}
        </p>
      </li>
      <li>
        <h4>Take the difference</h4>
        <Share {...{ working, figures }} />
      </li>
    </ol>
  );
}

function Share({ working, figures }: Pick<PairPanelProps, "working" | "figures">) {
  const place = (side: "t" | "h") => figures[side].terms.findIndex(({ term }) => term === working[side]);
  const share = figures.shares[place("t")]?.[place("h")] ?? null;
  if (share === null) {
    const reason =
      working.t === working.h ? "AISs skips a term paired with itself" : "One of its terms is switched off";
    return <p class="note">{reason}, so this pair has no share.</p>;
  }
  return (
    <>
      <p class="working-formula number" data-testid="share" data-value={share}>
        <Fraction top={<Symbols>AS(h‖t) − AS(t‖h)</Symbols>} bottom="pairs" /> ={" "}
        <Fraction
          top={`${formatScore(working.h_t.value)} − ${operand(working.t_h.value)}`}
          bottom={`${figures.t.counted} × ${figures.h.counted}`}
        />{" "}
        <span class="working-unbroken">
          = <strong>{signed(share)}</strong>
        </span>
      </p>
      <p class="note">
        {share ? (
          <>
            {share > 0 ? "Above" : "Below"} zero, so this pair pulls for <Side of={sideOf(share)} />.
          </>
        ) : (
          "The two ways are equal, so this pair pulls for neither side."
        )}
      </p>
    </>
  );
}
