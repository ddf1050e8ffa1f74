import type { QuestionJson } from "../bridge";
import { useExercise } from "../i18n/messages/exercise";
import { isRight, useWording } from "./questions";

interface FeedbackProps {
  question: QuestionJson;
  /** The answer that stands, if one does. */
  answer: string | null | undefined;
  textLang: string;
}

/** The student is marked against the teacher's key, and never against a method. */
export function Feedback({ question, answer, textLang }: FeedbackProps) {
  const { kind, key, note, hypothesis } = question;
  const t = useExercise();
  const { title } = useWording();
  const verdict = (answer: string) => {
    if (kind === "write") return t("teacherMarks");
    if (!key) return t("noKey", { choice: title(answer) });
    return isRight(question, answer) ? t("right") : t("wrong", { key: title(key) });
  };
  return (
    <div class="stack-tight card-feedback" role="status" data-testid="feedback">
      {answer && (
        <>
          <p>
            <strong>{verdict(answer)}</strong>
          </p>
          {note && <p>{note}</p>}
          {kind === "write" && hypothesis && (
            <p>{t.rich("sample", { sentence: <q lang={textLang}>{hypothesis}</q> })}</p>
          )}
        </>
      )}
    </div>
  );
}
