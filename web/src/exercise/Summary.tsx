import { useEffect, useRef, useState } from "preact/hooks";
import { scrollToElement } from "../app/frame";
import { useExercise } from "../i18n/messages/exercise";
import { Button, Notice } from "../ui";
import { HandInForm } from "./HandIn";
import type { GivenHandout } from "./handout";
import { isRight } from "./questions";
import { blankSheet, scoreOf } from "./sheet";
import type { Keeping } from "./use-sheet";

interface SummaryProps {
  handout: GivenHandout;
  keeping: Keeping;
  takeFocus: boolean;
  goTo: (place: number) => void;
}

export function Summary({ handout, keeping, takeFocus, goTo }: SummaryProps) {
  const t = useExercise();
  const { sheet, update, keeper, inCourse } = keeping;
  const { questions, practice } = handout;
  const section = useRef<HTMLElement>(null);
  const [clearing, setClearing] = useState(false);
  useEffect(() => {
    if (!takeFocus) return;
    section.current?.focus({ preventScroll: true });
    scrollToElement(section.current);
  }, []);

  const states = questions.map((question, index) => {
    const answer = sheet.answers[index];
    if (!answer?.trim()) return "open";
    return practice && question.key ? (isRight(question, answer) ? "right" : "wrong") : "answered";
  });
  const open = states.filter((state) => state === "open").length;
  const score = scoreOf(handout, sheet);
  // Only the teacher can mark a written answer, and a platform need not show it.
  const written = questions.some(({ kind }) => kind === "write");
  const byHand = written || (keeper !== "platform" && (!practice || handout.scorm));
  const startAgain = () => {
    goTo(0);
    update(() => blankSheet(handout));
  };

  return (
    <section ref={section} class="card stack" aria-label={t("yourAnswers")} tabIndex={-1}>
      <h2>{t("yourAnswers")}</h2>
      {practice && score.total > 0 && (
        <p class="lead" data-testid="score">
          {t("score", score)}
        </p>
      )}
      <div class="exercise-places">
        {states.map((state, index) => (
          <Button
            key={index}
            data-mark={state}
            aria-label={t(`state.${state}`, { place: index + 1 })}
            onClick={() => goTo(index)}
          >
            <strong>{index + 1}</strong>
          </Button>
        ))}
      </div>
      {open > 0 && !sheet.sent && <Notice>{t("unanswered", { count: open })}</Notice>}
      {inCourse && (
        <div class="stack-tight">
          <p role="status">{t(sheet.sent ? "sent" : "sendHint")}</p>
          {!sheet.sent && (
            <Button kind="primary" onClick={() => update((now) => ({ ...now, sent: true }))}>
              {t("send")}
            </Button>
          )}
        </div>
      )}
      {byHand && (
        <HandInForm {...{ handout, sheet }} onName={(name) => update((now) => ({ ...now, name }), true)} />
      )}
      {!inCourse && (
        <Button kind="quiet" aria-expanded={clearing} onClick={() => setClearing(!clearing)}>
          {t("startAgain")}
        </Button>
      )}
      {clearing && (
        <Notice
          kind="error"
          action={
            <div class="row">
              <Button onClick={() => setClearing(false)}>{t("keep")}</Button>
              <Button onClick={startAgain}>{t("clear")}</Button>
            </div>
          }
        >
          {t("willClear")}
        </Notice>
      )}
    </section>
  );
}
