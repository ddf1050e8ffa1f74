import { useRef } from "preact/hooks";
import { type Pair, type ScoredPair, SIDES } from "../bridge";
import { useTranslatedFailure } from "../i18n";
import { useErrors } from "../i18n/messages/errors";
import { type CallState, useCall, usePresence } from "../runtime";
import { type Answering, useAnswer } from "./answer/use-answer";
import { FIELD, samePair } from "./comparison";
import type { Site } from "./site";
import { type State, showsResidual } from "./state";
import type { TableInUse } from "./table";

export interface Scoring {
  call: CallState<ScoredPair>;
  /** The result of AISs to draw. While Python works on a keystroke, it is the one before. */
  result: ScoredPair | undefined;
  /** Why this pair cannot be scored. */
  refusal: string | undefined;
  /** Undefined where the answer is hidden. */
  answering: Answering | undefined;
  /** `ready` once every method on screen has scored the pair. */
  status: "loading" | "ready" | "failed";
}

// Python counts exactly. This count is never higher, and refuses without waiting for Python to load.
const WORD = /[\p{L}\p{N}]\S*/gu;

type Errors = ReturnType<typeof useErrors>;

function overLimit(t: Errors, pair: Pair, { limits }: Site): string | undefined {
  for (const side of SIDES) {
    const sentence = pair[FIELD[side]];
    const over = (limit: keyof typeof limits) =>
      t(`error.too-many-${limit}`, { side: side.toUpperCase(), limit: limits[limit] });
    if (Array.from(sentence.slice(0, 2 * limits.characters + 1)).length > limits.characters)
      return over("characters");
    if ((sentence.match(WORD)?.length ?? 0) > limits.words) return over("words");
  }
}

function missing(t: Errors, pair: Pair): string | undefined {
  const [first, second] = SIDES.filter((side) => !pair[FIELD[side]].trim());
  if (second) return t("error.both-empty");
  if (first) return t("error.empty", { side: first.toUpperCase() });
}

/**
 * Scores the pair as it changes. Nothing is loaded until `started`, nor for an example in a frame that
 * nobody has used, and the model not before AISs is live.
 */
export function useScoring(site: Site, pair: State, table: TableInUse, started: boolean): Scoring {
  const t = useErrors();
  const problem = overLimit(t, pair, site) ?? missing(t, pair);
  // With nothing to score Python is called all the same, so that it is ready when there is.
  const { text, hypothesis } = problem ? { text: "", hypothesis: "" } : pair;
  const args = { text, hypothesis, lang: table.language, table: table.file };
  const shown = !site.onlyAiss && showsResidual(pair);
  const onThisTable = (result: ScoredPair | undefined) => result?.table === table.facts.id;
  const built =
    site.scored.some((each) => onThisTable(each) && samePair(each, pair)) &&
    (!shown || site.answered.some((each) => samePair(each, pair)));
  const used = usePresence("used");
  const wanted = started && (used || !built);
  const call = useCall("pair.score", wanted ? args : null, { needs: table.needs });

  const exact = [call.value, ...site.scored].find(
    (result) => result && onThisTable(result) && samePair(result, pair),
  );
  const previous = onThisTable(call.value) && !call.progress ? call.value : undefined;
  const refused = call.failure?.kind === "input";
  const cause = useTranslatedFailure(call.failure) ?? call.failure?.message;
  const refusal = problem ?? (refused ? cause : undefined);

  const live = useRef(false);
  live.current ||= call.value !== undefined || refused;
  const answering = useAnswer(site, { text, hypothesis }, table, wanted && shown && live.current);

  const failed = (call.failure && !refused) || (answering.call.failure && !refusal);
  const settled = failed ? "failed" : "ready";
  return {
    call,
    result: refusal ? undefined : (exact ?? previous),
    refusal,
    answering: shown ? answering : undefined,
    status: !started || call.pending || answering.pending ? "loading" : settled,
  };
}
