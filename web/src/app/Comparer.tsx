import { useScreen } from "../i18n/messages/screen";
import { useVerdicts } from "../i18n/messages/verdicts";
import { CallStatus, Notice } from "../ui";
import { samePair } from "./comparison";
import { Examples } from "./examples/Examples";
import { Findings } from "./Findings";
import { Prose } from "./Prose";
import { Announcer } from "./pair/Announcer";
import { Boxes } from "./pair/Boxes";
import { Guess, type Guessing } from "./pair/Guess";
import { LanguageOffer } from "./pair/LanguageOffer";
import { useSite } from "./site";
import { type Change, type State, shownParts } from "./state";
import type { TableInUse } from "./table";
import type { Scoring } from "./use-scoring";
import { aissSays, residualSays } from "./verdict-wording";

interface ComparerProps {
  state: State;
  change: Change;
  table: TableInUse;
  scoring: Scoring;
  guessing: Guessing;
  /** False in the page as built, until its script runs. */
  live: boolean;
}

/** The two boxes and all that is said about them: the first screen, an embed, and the preview of either. */
export function Comparer({ state, change, table, scoring, guessing, live }: ComparerProps) {
  const t = useScreen();
  const verdicts = useVerdicts();
  const { onlyAiss } = useSite();
  const { call, result, refusal } = scoring;
  const { revealed } = guessing;
  // Where there is a key, the reader is set beside that alone.
  const guess = guessing.right ? undefined : guessing.guess;
  const parts = new Set(shownParts(state));
  const answering = parts.has("answer") ? scoring.answering : undefined;
  const shown = revealed ? result : undefined;
  const waiting = call.failure ? t("notCompared") : call.progress && t("afterLoading");
  const explanation = refusal ?? (revealed && waiting);
  const activity =
    answering?.call.progress && !call.progress && (!call.failure || refusal) ? answering.call : call;
  const offered = result?.looks_like;
  // The two methods finish at different times, and are set against each other only on the same pair.
  const answer = shown && samePair(shown, state) ? answering?.current?.answer : undefined;
  const reading = parts.has("aiss") && shown?.readings[state.terms];
  const spoken = [
    reading && t("spoken.aiss", { verdict: aissSays(verdicts, reading, reading.verdicts?.[state.measure]) }),
    answer && t("spoken.residual", { verdict: residualSays(verdicts, answer) }),
  ];

  return (
    <div class="comparer" data-aiss={call.pending ? "loading" : "settled"}>
      <Boxes
        pair={state}
        lang={table.textLang}
        marked={shown && (answering?.current ?? answering?.earlier)}
        onChange={live ? change : undefined}
      />
      {parts.has("examples") && (
        <Examples examples={table.examples} pair={state} numbered={state.guess} onChoose={change} />
      )}
      {offered && (
        <LanguageOffer
          offered={offered}
          current={table.textLang}
          onAccept={() => change({ lang: offered })}
        />
      )}
      <div class="activity" data-pending={call.pending ? t("comparing") : undefined}>
        {activity.failure?.kind !== "input" && <CallStatus of={activity} />}
      </div>
      {onlyAiss && parts.has("answer") && <Notice>{t("onlyAiss")}</Notice>}
      {state.guess && !refusal && <Guess {...guessing} />}
      {shown ? (
        <Findings {...{ state, change, table, answering, answer, guess }} result={shown} />
      ) : (
        explanation && (
          <p class="headline no-verdict" data-testid="no-verdict">
            <Prose>{explanation}</Prose>
          </p>
        )
      )}
      <Announcer
        verdict={refusal ?? spoken.filter(Boolean).join(" ")}
        typed={state.text + state.hypothesis}
      />
    </div>
  );
}
