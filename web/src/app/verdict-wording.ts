/** Each method's verdict as one plain sentence. Both use the same sentences, so that they compare at a glance. */
import { type AissVerdict, type Answer, ONE_WAY, type Relation, SIDES, type TermReading } from "../bridge";
import type { useVerdicts } from "../i18n/messages/verdicts";

type T = ReturnType<typeof useVerdicts>;

/** AISs takes the more general sentence to follow from the other. */
export const relationOf = (verdict: AissVerdict | undefined): Relation | undefined =>
  verdict && verdict.more_general !== "tie" ? ONE_WAY[verdict.more_general] : undefined;

export function aissSays(t: T, reading: TermReading, verdict: AissVerdict | undefined): string {
  const relation = relationOf(verdict);
  if (relation) return t(`${relation}.clear`);
  if (verdict) return t("tie");
  const letters = reading.unknown_sides.map((side) => side.toUpperCase());
  return t("unknown", { sides: t.list(letters, "disjunction") });
}

export const residualSays = (t: T, { relation, certainty, alternative }: Answer) =>
  alternative ? t("unsure", { likelier: t(relation), other: t(alternative) }) : t(`${relation}.${certainty}`);

/** Nothing unless both have made up their minds. */
export function agreementOf(verdict: AissVerdict | undefined, answer: Answer | undefined) {
  const relation = relationOf(verdict);
  if (!relation || !answer || answer.alternative) return;
  if (answer.relation === relation) return "agree";
  return SIDES.some((side) => ONE_WAY[side] === answer.relation) ? "disagree.direction" : "disagree.kind";
}
