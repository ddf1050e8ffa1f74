import type { ComponentChildren } from "preact";
import { AissPanel } from "../app/aiss/AissPanel";
import { Bars } from "../app/aiss/Scores";
import { AnswerPanel } from "../app/answer/AnswerPanel";
import type { Answering } from "../app/answer/use-answer";
import { samePair } from "../app/comparison";
import { handOver } from "../app/history-entry";
import { useSite } from "../app/site";
import { readLink, type State } from "../app/state";
import { tableInUse } from "../app/table";
import { useScoring } from "../app/use-scoring";
import type { ScoredPair } from "../bridge";
import { useExercise } from "../i18n/messages/exercise";
import { usePresence } from "../runtime";
import { CallStatus, Notice } from "../ui";
import type { GivenHandout } from "./handout";

interface ExplanationsProps {
  handout: GivenHandout;
  place: number;
  /** The question's, or the student's own. Empty until it is written. */
  hypothesis: string;
  /** They are worked out while the student thinks, and shown once the answer stands. */
  shown: boolean;
}

const SETTLED = { value: undefined, pending: false, progress: undefined, failure: undefined, retry() {} };

export function Explanations(props: ExplanationsProps) {
  const { handout, place, shown } = props;
  const { languages, measures } = useSite();
  if (!handout.explained) {
    const possible =
      languages.some(({ code }) => code === handout.lang) &&
      measures.some(({ name }) => name === handout.measure);
    return possible ? <WorkedOutNow {...props} /> : null;
  }
  const { result, answered } = handout.explained[place] ?? {};
  if (!shown || !result) return null;
  const answering = answered && {
    current: answered,
    earlier: undefined,
    call: SETTLED,
    pending: false,
    offer: undefined,
  };
  return <Methods {...{ handout, result }} answering={answering ?? undefined} />;
}

function WorkedOutNow({ handout, place, hypothesis, shown }: ExplanationsProps) {
  const t = useExercise();
  const site = useSite();
  const { lang, measure, terms, questions } = handout;
  const text = questions[place]?.text ?? "";
  const state: State = { ...readLink(location.hash, site).state, text, hypothesis, lang, measure, terms };
  const { call, result, refusal, answering } = useScoring(
    site,
    state,
    tableInUse(site, lang, null),
    usePresence("seen"),
  );
  if (!shown) return null;
  if (refusal) return <Notice>{refusal}</Notice>;
  if (!result || !samePair(result, state)) return <CallStatus of={call} />;
  return (
    // The last question's answer would not pass for this one's, as it does while typing.
    <Methods {...{ handout, result }} answering={answering && { ...answering, earlier: undefined }}>
      <a class="note" {...handOver({ ...state, view: "why", embed: false })}>
        {t("seeWhy")}
      </a>
    </Methods>
  );
}

interface MethodsProps {
  handout: GivenHandout;
  result: ScoredPair;
  answering: Answering | undefined;
  children?: ComponentChildren;
}

function Methods({ handout: { lang, measure, terms }, result, answering, children }: MethodsProps) {
  const t = useExercise();
  const reading = result.readings[terms];
  const verdict = reading.verdicts?.[measure];
  return (
    <section class="comparer" aria-label={t("methods")}>
      <p class="eyebrow">{t("methods")}</p>
      <p class="note">{t("methodsErr")}</p>
      <AissPanel {...{ reading, measure }} guess={undefined} />
      {verdict && (
        <div class="method">
          <Bars verdict={verdict} />
        </div>
      )}
      {answering && <AnswerPanel {...{ answering, lang }} guess={undefined} withEvidence />}
      {children}
    </section>
  );
}
