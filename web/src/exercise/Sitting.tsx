import { useState } from "preact/hooks";
import { LONGEST_SENTENCE } from "../bridge";
import { useExercise } from "../i18n/messages/exercise";
import { Bar, Button, Notice } from "../ui";
import { Card, DigitKeysSwitch } from "./Card";
import { Explanations } from "./Explanations";
import { Feedback } from "./Feedback";
import type { GivenHandout } from "./handout";
import { useWording } from "./questions";
import { Summary } from "./Summary";
import { stands, withAnswer } from "./sheet";
import { useSheet } from "./use-sheet";

/** One question at a time, and then the summary. */
export function Sitting({ handout }: { handout: GivenHandout }) {
  const t = useExercise();
  const { prompt } = useWording();
  const keeping = useSheet(handout);
  const { sheet, update, keeper } = keeping;
  // Only the student's own moves take the focus, so that an embed never scrolls its lesson.
  const [moves, setMoves] = useState(0);
  const { questions, practice, lang } = handout;
  const { place } = sheet;
  const [question, answer, total] = [questions[place], sheet.answers[place], questions.length];
  const fixed = stands(handout, sheet, place);
  const revealed = practice && fixed;

  const goTo = (place: number) => {
    update((now) => ({ ...now, place: Math.min(Math.max(place, 0), total) }));
    setMoves(moves + 1);
  };
  const give = () => {
    if (!practice) goTo(place + 1);
    else if (answer?.trim() && !fixed) update((now) => ({ ...now, given: [...now.given, place] }));
  };
  const box = (
    <AnswerBox
      value={answer ?? ""}
      fixed={fixed}
      withButton={practice}
      onInput={(text) => update((now) => withAnswer(handout, now, place, text), true)}
      onGive={give}
    />
  );

  return (
    <>
      <div class="stack-tight">
        <p class="note">{t(sheet.sent ? "sent" : practice ? "intro.practice" : "intro.handIn")}</p>
        <Bar value={sheet.answers.filter(Boolean).length} max={total} />
      </div>
      {handout.scorm && keeper !== "platform" && <Notice kind="error">{t("noPlatform")}</Notice>}
      {keeper === "nobody" && !keeping.inCourse && <Notice kind="error">{t("notKept")}</Notice>}
      {question ? (
        <Card
          name={t("question")}
          place={place}
          position={t("place", { place: place + 1, total })}
          prompt={prompt(question)}
          kind={question.kind}
          text={question.text}
          hypothesis={question.kind === "write" ? box : question.hypothesis}
          textLang={lang}
          chosen={question.kind === "write" && practice && !fixed ? null : answer}
          stands={fixed}
          right={revealed ? question.key : null}
          moves={[place ? t("previousQuestion") : null, t(place + 1 < total ? "nextQuestion" : "toEnd")]}
          calls={moves}
          onChoose={(choice) => update((now) => withAnswer(handout, now, place, choice))}
          onMove={(step) => goTo(place + step)}
        >
          {practice && <Feedback question={question} answer={revealed ? answer : null} textLang={lang} />}
        </Card>
      ) : (
        <Summary {...{ handout, keeping, goTo }} takeFocus={moves > 0} />
      )}
      {practice && question && (
        <Explanations
          {...{ handout, place }}
          hypothesis={(question.kind === "write" ? fixed && answer : question.hypothesis) || ""}
          shown={revealed}
        />
      )}
      {question && <DigitKeysSwitch />}
    </>
  );
}

interface AnswerBoxProps {
  value: string;
  fixed: boolean;
  withButton: boolean;
  onInput: (text: string) => void;
  onGive: () => void;
}

/** Not a form, which a sandboxed frame would refuse to submit. */
function AnswerBox({ value, fixed, withButton, onInput, onGive }: AnswerBoxProps) {
  const t = useExercise();
  return (
    <div class="exercise-written" aria-live="off">
      <input
        type="text"
        aria-label={t("yourSentence")}
        autocomplete="off"
        maxLength={LONGEST_SENTENCE}
        readOnly={fixed}
        value={value}
        onInput={(event) => onInput(event.currentTarget.value)}
        onKeyDown={(event) => event.key === "Enter" && !event.isComposing && onGive()}
      />
      {withButton && (
        <Button lang={t.lang} aria-disabled={fixed || !value.trim()} onClick={onGive}>
          {t("answer")}
        </Button>
      )}
      {value.length >= LONGEST_SENTENCE && (
        <p class="note" role="alert" lang={t.lang}>
          {t("atLimit", { limit: LONGEST_SENTENCE })}
        </p>
      )}
    </div>
  );
}
