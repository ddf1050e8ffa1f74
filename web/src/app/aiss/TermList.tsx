import { useState } from "preact/hooks";
import { Button, formatCount, plural, Side } from "../../ui";
import { type Reading, SIDES, type Terms } from "../comparison";

const TERMS_AT_FIRST = 30;

const LEGENDS: Record<Terms, string> = {
  units: "A unit is a word, or a run of words that the corpus often holds together.",
  words: "Each distinct word counts once.",
};

/** The terms that AISs used, each with its number of documents, and those that it had to leave out. */
export function TermList({ reading, terms, lang }: { reading: Reading; terms: Terms; lang: string }) {
  const [expanded, setExpanded] = useState(false);
  const folded = SIDES.reduce((sum, side) => sum + Math.max(0, reading[side].length - TERMS_AT_FIRST), 0);
  const unknown = SIDES.flatMap((side) => reading[side]).filter(([, documents]) => !documents).length;
  return (
    <div class="stack-tight" data-testid="terms">
      <h2 class="eyebrow">The terms used</h2>
      {SIDES.map((side) => (
        <div key={side} class="terms">
          <Side of={side} />
          <ul>
            {reading[side].slice(0, expanded ? undefined : TERMS_AT_FIRST).map(([term, documents], index) => (
              <li key={index} class={documents ? undefined : "unknown"}>
                <span lang={lang}>{term}</span>{" "}
                <small>{documents ? formatCount(documents) : "unknown"}</small>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {folded > 0 && (
        <Button kind="quiet" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? "Show fewer terms" : `Show ${plural(folded, "more term")}`}
        </Button>
      )}
      <p class="note">
        {LEGENDS[terms]} Beside each is the number of documents that hold it.
        {unknown > 0 && ` AISs leaves out the ${plural(unknown, "term")} that the table lacks.`}
      </p>
    </div>
  );
}
