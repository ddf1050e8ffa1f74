import { useMemo, useState } from "preact/hooks";
import { CallStatus } from "../ui";
import { AissPanel } from "./aiss/AissPanel";
import { TermList } from "./aiss/TermList";
import { Verdicts } from "./aiss/Verdicts";
import { agreementOf, verdictOf } from "./aiss/wording";
import { AnswerPanel } from "./answer/AnswerPanel";
import { headline } from "./answer/wording";
import { type Pair, type Relation, type Result, samePair } from "./comparison";
import { Prose } from "./Prose";
import { Announcer } from "./pair/Announcer";
import { Boxes, Examples } from "./pair/Boxes";
import { Guess } from "./pair/Guess";
import { LanguageOffer } from "./pair/LanguageOffer";
import { type Change, type Part, type State, shownParts } from "./state";
import type { TableInUse } from "./table";
import type { Scoring } from "./use-scoring";

interface ComparerProps {
  state: State;
  change: Change;
  table: TableInUse;
  scoring: Scoring;
  /** False in the page as built, until its script runs. */
  live: boolean;
}

/** The two boxes and all that is said about them: the first screen, an embed, and the preview of either. */
export function Comparer({ state, change, table, scoring, live }: ComparerProps) {
  const { call, result, refusal } = scoring;
  const [guessed, setGuessed] = useState<Pair & { relation: Relation }>();
  const guess = state.guess && guessed && samePair(guessed, state) ? guessed.relation : undefined;
  const revealed = !state.guess || guess !== undefined;
  const parts = new Set(shownParts(state));
  const shown = revealed ? result : undefined;
  const explanation = refusal ?? (revealed && waiting(scoring));
  const offered = result?.looks_like;
  // A keystroke reaches Python sooner if the old findings are not drawn again first.
  const findings = useMemo(
    () => shown && <Findings {...{ state, change, table, parts, guess }} result={shown} />,
    [shown, state.measure, state.terms, table.facts, [...parts].join(), guess],
  );

  return (
    <div class="comparer">
      <Boxes
        pair={state}
        lang={table.textLang}
        marked={parts.has("answer") ? shown : undefined}
        onChange={live ? change : undefined}
      />
      {parts.has("examples") && <Examples examples={table.examples} pair={state} onChoose={change} />}
      {offered && (
        <LanguageOffer
          offered={offered}
          current={table.textLang}
          onAccept={() => change({ lang: offered })}
        />
      )}
      <div class={call.pending ? "activity pending" : "activity"}>
        {call.failure?.kind !== "input" && <CallStatus of={call} />}
      </div>
      {state.guess && !refusal && (
        <Guess guess={guess} onGuess={(relation) => setGuessed({ ...state, relation })} />
      )}
      {findings ??
        (explanation && (
          <p class="headline no-verdict" data-testid="no-verdict">
            <Prose>{explanation}</Prose>
          </p>
        ))}
      <Announcer
        verdict={refusal ?? (shown ? spoken(shown, state, parts) : "")}
        typed={state.text + state.hypothesis}
      />
    </div>
  );
}

function waiting({ call }: Scoring): string {
  if (call.failure) return "Your sentences are kept, but they could not be compared.";
  return call.progress ? "These sentences will be compared as soon as loading ends." : "";
}

function spoken({ answer, readings }: Result, { measure, terms }: State, parts: Set<Part>): string {
  const verdict = readings[terms].verdicts?.[measure];
  const said = parts.has("answer") ? [headline(answer)] : [];
  if (parts.has("aiss") && !(said.length && agreementOf(verdict, answer)?.agrees))
    said.push(verdictOf(readings[terms], verdict));
  return said.join(" ");
}

interface FindingsProps extends Pick<ComparerProps, "state" | "change" | "table"> {
  result: Result;
  parts: Set<Part>;
  guess: Relation | undefined;
}

function Findings({ state: { measure, terms }, change, table, result, parts, guess }: FindingsProps) {
  const answer = parts.has("answer") ? result.answer : undefined;
  const reading = result.readings[terms];
  return (
    <div class="findings">
      {answer && <AnswerPanel {...{ answer, table, guess }} withEvidence={parts.has("evidence")} />}
      {parts.has("aiss") && <AissPanel {...{ reading, measure, terms, answer, table, change }} />}
      {parts.has("verdicts") && <Verdicts readings={result.readings} {...{ measure, terms, change }} />}
      {parts.has("terms") && <TermList reading={reading} terms={terms} lang={table.textLang} />}
    </div>
  );
}
