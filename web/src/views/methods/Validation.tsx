import type { ViewProps } from "../../app";
import { type MarkedSentence, OWN_LANGUAGE, SIDES, type Vote, type VoterScore } from "../../bridge";
import { useCall } from "../../runtime";
import { Gauge, ScoreRow, SentenceLine } from "../../score-list";
import { CallStatus, formatDecimal, Notice, plural, SideLetter } from "../../ui";

export function Validation({ pair, settings, needs, language, textLang, tableName }: ViewProps) {
  const typed = pair.text.trim() && pair.hypothesis.trim();
  const call = useCall("validation.vote", typed && language ? { ...pair, settings } : null, {
    needs: [...needs, `space:${language}`],
  });
  if (!language) {
    return (
      <Notice>
        One voter needs the LSI space of the table’s language,{" "}
        {textLang ? `and this copy of Broadly has none for “${textLang}”.` : "and this table names none."}
      </Notice>
    );
  }
  if (!typed) return <Notice>Type a sentence in each box to see the vote.</Notice>;
  return (
    <div class="stack">
      {(settings.table || settings.lang === OWN_LANGUAGE) && (
        <Notice>
          This vote does not count with {tableName}. LSI uses the space that Broadly ships for the table’s
          language, on which its threshold was learned, and the other voters use no counts.
        </Notice>
      )}
      <CallStatus of={call} />
      {call.value && <VoteResult result={call.value} lang={textLang} />}
    </div>
  );
}

function VoteResult({ result, lang }: { result: Vote; lang: string }) {
  const voters = result.scores.filter(({ votes }) => votes);
  const { ayes } = result;
  return (
    <div class="stack-loose">
      <div class="stack">
        <p class="lead" role="status" data-testid="validation" data-vote={`${result.vote}`}>
          <strong>{result.vote ? "Yes." : "No."}</strong> {["None", "One", "Two", "All"][ayes]} of the three
          voters {ayes === 1 ? "says" : "say"} that <SideLetter of="t" /> supports <SideLetter of="h" />.
        </p>
        <figure class="stack-tight">
          {SIDES.map((side) => (
            <SentenceLine key={side} side={side} lang={lang} {...result[side]} />
          ))}
          <figcaption>{subsequence(result.h)}</figcaption>
        </figure>
      </div>
      <div class="stack-tight">
        <h3>The voters</h3>
        <VoterScores scores={voters} />
        <p class="note">
          A voter says yes when its score reaches the upright line. The paper’s other vote, which needs both
          LCS and skip-grams, says <strong>{result.overlap_vote ? "yes" : "no"}</strong>.
        </p>
      </div>
      <div class="stack-tight">
        <h3>Measured, but without a vote</h3>
        <VoterScores scores={result.scores.filter(({ votes }) => !votes)} />
      </div>
      <p class="note">
        Kozareva, Vázquez and Montoyo (2006) made this to check a question-answering system: T is the snippet
        that it found, and H its answer. The voters compare words, not claims, so adding “not” seldom moves
        them.
      </p>
    </div>
  );
}

/** In words as well as marks, which a screen reader passes over. */
function subsequence({ text, marks }: MarkedSentence) {
  if (marks.length === 0) return "The sentences have no word in common.";
  const characters = Array.from(text);
  const words = marks.map(({ start, end }) => characters.slice(start, end).join(""));
  return (
    <>
      Marked: the longest common subsequence, {plural(words.length, "word")}.
      <span class="visually-hidden"> {words.join(" ")}</span>
    </>
  );
}

function VoterScores({ scores }: { scores: VoterScore[] }) {
  return (
    <ul class="score-list">
      {scores.map(({ name, title, about, score, threshold, yes }) => (
        <ScoreRow key={name} name={name} title={title} notes={[about]} score={score}>
          {name === "numbers" ? (
            <div class={yes ? "gauge yes" : "gauge"}>
              <span class="note">{yes ? "The numbers agree." : "H has no number, or one that T lacks."}</span>{" "}
              <strong class="number">{yes ? "Yes" : "No"}</strong>
            </div>
          ) : (
            <Gauge score={score} printed={formatDecimal(score, 3)} verdict={{ threshold, yes }} />
          )}
        </ScoreRow>
      ))}
    </ul>
  );
}
