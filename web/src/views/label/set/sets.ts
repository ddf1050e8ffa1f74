/** The teacher's sets in this browser. */

import { CHOICES, type Question, type Questions } from "../../../exercise/questions";
import { type Need, useCall } from "../../../runtime";
import { useKept } from "../../../ui";

/** A saved set, as docs/formats.md describes it. */
export interface Exercise extends Questions {
  format: "broadly-exercise";
  version: 1;
}

export const DRAFT = "exercise-draft-1";

export const useDraftSet = () => useKept<Exercise | null>(DRAFT, null, "browser");

/** By id. They outlast the draft, whose next change of a sentence makes it another set. */
export const useSetsHandedOut = () => useKept<Record<string, Exercise>>("exercises-out-1", {}, "browser");

export function useIdentity(exercise: Exercise | null): string | undefined {
  const { value, pending } = useCall<string>("exercise.identity", exercise && { exercise });
  return exercise && !pending ? value : undefined;
}

export const tableOf = ({ lang }: Questions): { needs: Need[] } => ({ needs: [`language:${lang}`] });
export const modelOf = ({ lang }: Questions) => ({ needs: [`answer:${lang}` as const], model: true });

export const titleOf = ({ title }: Questions) => title.trim() || "Untitled set";

/** A key of another kind of question means nothing. */
export const asKind = (question: Question, kind: Question["kind"]): Question =>
  kind === question.kind
    ? question
    : { ...question, kind, key: null, goal: kind === "write" ? CHOICES.relation[0] : null };
