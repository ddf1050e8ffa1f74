import { useMemo } from "preact/hooks";
import type { Answer, Relation, ScoredPair } from "../bridge";
import { useScreen } from "../i18n/messages/screen";
import { TermList } from "../views/why/TermList";
import { Verdicts } from "../views/why/Verdicts";
import { Accuracy } from "./Accuracy";
import { AissPanel } from "./aiss/AissPanel";
import { Scores } from "./aiss/Scores";
import { AnswerPanel } from "./answer/AnswerPanel";
import type { Answering } from "./answer/use-answer";
import { samePair } from "./comparison";
import { ExampleNote } from "./examples/ExampleNote";
import { useSite } from "./site";
import { type Change, type State, shownParts } from "./state";
import type { TableInUse } from "./table";
import { agreementOf, relationOf } from "./verdict-wording";

interface FindingsProps {
  state: State;
  change: Change;
  table: TableInUse;
  result: ScoredPair;
  answering: Answering | undefined;
  /** The residual's answer for the pair of `result`. */
  answer: Answer | undefined;
  guess: Relation | undefined;
}

/** The two verdicts first, so that a phone shows both; then what is said about them. */
export function Findings({ state, change, table, result, answering, answer, guess }: FindingsProps) {
  const { measure, terms } = state;
  const parts = shownParts(state);
  const byModel =
    answering !== undefined &&
    table.modelled &&
    (answering.current ?? answering.earlier)?.answer.basis !== "too-long";
  // A keystroke reaches Python sooner if the old findings are not drawn again first.
  const [aiss, remarks] = useMemo(
    () => [
      parts.includes("aiss") && <AissPanel reading={result.readings[terms]} {...{ measure, guess }} />,
      <Remarks key="remarks" {...{ state, change, table, result, answer, byModel }} />,
    ],
    [result, answer, byModel, guess, measure, terms, table.facts, parts.join()],
  );
  return (
    <div class="findings">
      {aiss}
      {answering && (
        <AnswerPanel
          {...{ answering, guess }}
          lang={table.textLang}
          withEvidence={parts.includes("evidence")}
        />
      )}
      {remarks}
    </div>
  );
}

type RemarksProps = Omit<FindingsProps, "answering" | "guess"> & { byModel: boolean };

function Remarks({ state, change, table, result, answer, byModel }: RemarksProps) {
  const t = useScreen();
  const { onlyAiss } = useSite();
  const { measure, terms } = state;
  const parts = new Set(shownParts(state));
  const reading = result.readings[terms];
  const verdict = parts.has("aiss") ? reading.verdicts?.[measure] : undefined;
  const agreement = agreementOf(verdict, answer);
  const example = parts.has("examples") && table.examples.find((each) => samePair(each, result));
  const measured = table.accuracy.aiss.length > 0;
  return (
    <>
      {parts.has("aiss") && parts.has("answer") && !onlyAiss && (
        <p
          class={agreement && agreement !== "agree" ? "agreement note disagreement" : "agreement note"}
          data-testid="agreement"
        >
          {agreement && t(agreement)}
        </p>
      )}
      {example && (
        <ExampleNote
          {...{ example, result }}
          said={{ aiss: relationOf(verdict), residual: answer?.relation }}
        />
      )}
      {parts.has("aiss") && <Scores {...{ verdict, measure, terms, change }} />}
      <div class="accuracies">
        <Accuracy
          sets={table.accuracy.answer}
          methods={{ aiss: parts.has("aiss") && measured, residual: byModel }}
          {...{ measure, terms }}
        />
        {parts.has("aiss") && !measured && <p class="note">{t("accuracy.unmeasured")}</p>}
      </div>
      {parts.has("verdicts") && <Verdicts readings={result.readings} {...{ measure, terms, change }} />}
      {parts.has("terms") && <TermList reading={reading} terms={terms} lang={table.textLang} />}
    </>
  );
}
