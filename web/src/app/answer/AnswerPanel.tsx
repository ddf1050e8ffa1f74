import { useMemo } from "preact/hooks";
import type { Answered, Relation } from "../../bridge";
import { useScreen } from "../../i18n/messages/screen";
import { useVerdicts } from "../../i18n/messages/verdicts";
import { Button, CallStatus, Notice } from "../../ui";
import { Evidence } from "../../views/why/residual/Evidence";
import { Reasons } from "../../views/why/residual/Reasons";
import { bold, Prose } from "../Prose";
import { GuessOutcome } from "../pair/Guess";
import { residualSays } from "../verdict-wording";
import type { Answering } from "./use-answer";

interface Presentation {
  lang: string;
  guess: Relation | undefined;
  withEvidence: boolean;
}

export function AnswerPanel({
  answering,
  lang,
  guess,
  withEvidence,
}: Presentation & { answering: Answering }) {
  const t = useScreen();
  const { current, earlier, call, offer } = answering;
  const answered = current ?? earlier;
  const drawn = useMemo(
    () => answered && <AnswerBody {...{ answered, lang, guess, withEvidence }} />,
    [answered, lang, guess, withEvidence],
  );
  return (
    <div class="method answer" data-testid="answer" data-relation={current?.answer.relation}>
      <h2 class="method-name">{t.rich("name.residual", { b: bold })}</h2>
      {drawn ? (
        <div class={earlier ? "answer-body answer-earlier" : "answer-body"} inert={earlier && true}>
          {drawn}
        </div>
      ) : (
        <p class="headline no-answer">{t(awaited(answering))}</p>
      )}
      {earlier && <p class="note">{t("residual.working")}</p>}
      {call.failure && <CallStatus of={call} />}
      {offer && (
        <Notice
          action={
            <Button onClick={offer.accept}>{t("residual.load", { size: t.bytes(offer.bytes) })}</Button>
          }
        >
          {t("residual.saveData")}
        </Notice>
      )}
    </div>
  );
}

function awaited({ call, offer }: Answering) {
  if (call.failure) return "residual.failed";
  if (offer) return "residual.needsModel";
  return call.progress ? "residual.loading" : "residual.working";
}

function AnswerBody({ answered, lang, guess, withEvidence }: Presentation & { answered: Answered }) {
  const { answer } = answered;
  const t = useScreen();
  const verdicts = useVerdicts();
  return (
    <>
      <p class="headline">
        <Prose>{residualSays(verdicts, answer)}</Prose>
      </p>
      <GuessOutcome guess={guess} relation={answer.alternative ? undefined : answer.relation} />
      <Reasons answered={answered} lang={lang} />
      {answer.basis !== "model" && <p class="note">{t(`residual.${answer.basis}`)}</p>}
      {withEvidence && <Evidence answered={answered} lang={lang} />}
    </>
  );
}
