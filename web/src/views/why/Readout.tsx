import type { FigureProps } from "./choice";
import { spoken } from "./figures";
import { TermName } from "./Working";

type ChosenProps = Pick<FigureProps, "figures" | "chosen" | "lang">;

export function PairName({ figures, chosen, lang }: ChosenProps) {
  return (
    <>
      <TermName side="t" lang={lang}>
        {figures.t.terms[chosen.t]?.term ?? ""}
      </TermName>{" "}
      and{" "}
      <TermName side="h" lang={lang}>
        {figures.h.terms[chosen.h]?.term ?? ""}
      </TermName>
    </>
  );
}

/** The chosen pair's share in full, announced as the choice moves. */
export function Readout({ figures, chosen, lang }: ChosenProps) {
  return (
    <p class="note" role="status">
      <PairName {...{ figures, chosen, lang }} />: {spoken(figures.shares[chosen.t]?.[chosen.h] ?? null)}
    </p>
  );
}
