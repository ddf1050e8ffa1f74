import { CHOICES, type QuestionJson, type QuestionKind } from "../bridge";
import { useExercise } from "../i18n/messages/exercise";

export const choicesOf = (kind: QuestionKind): readonly string[] => CHOICES[kind];

/** The student's screen runs without Python, so it marks by itself. Undefined where there is no key. */
export const isRight = ({ key }: QuestionJson, answer: string | null | undefined) =>
  key ? answer === key : undefined;

/** The paper's three labels keep their names in every language. */
export function useWording() {
  const t = useExercise();
  const lookUp = (key: string) => (t.has(key) ? t(key) : undefined);
  return {
    title: (choice: string) => lookUp(`choice.${choice}`) ?? choice,
    meaning: (choice: string) => lookUp(`meaning.${choice}`),
    prompt: ({ kind, goal }: QuestionJson) => lookUp(kind === "write" ? `goal.${goal}` : `ask.${kind}`),
  };
}
