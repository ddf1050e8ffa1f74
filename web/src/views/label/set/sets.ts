/** The teacher's sets in this browser. */

import { GOALS, type QuestionJson, type QuestionKind, type SavedSet } from "../../../bridge";
import { type Need, useCall } from "../../../runtime";
import { useKept } from "../../../ui";

export const DRAFT = "exercise-draft-1";

export const useDraftSet = () => useKept<SavedSet | null>(DRAFT, null, "browser");

/** By id. They outlast the draft, whose next change of a sentence makes it another set. */
export const useSetsHandedOut = () => useKept<Record<string, SavedSet>>("exercises-out-1", {}, "browser");

export function useIdentity(exercise: SavedSet | null): string | undefined {
  const { value, pending } = useCall("exercise.identity", exercise && { exercise });
  return exercise && !pending ? value : undefined;
}

export const tableOf = ({ lang }: Pick<SavedSet, "lang">): { needs: Need[] } => ({
  needs: [`language:${lang}`],
});
export const modelOf = ({ lang }: Pick<SavedSet, "lang">) => ({
  needs: [`answer:${lang}` as const],
  model: true,
});

export const titleOf = ({ title }: Pick<SavedSet, "title">) => title.trim() || "Untitled set";

/** A key of another kind of question means nothing. */
export const asKind = (question: QuestionJson, kind: QuestionKind): QuestionJson =>
  kind === question.kind
    ? question
    : { ...question, kind, key: null, goal: kind === "write" ? GOALS[0] : null };
