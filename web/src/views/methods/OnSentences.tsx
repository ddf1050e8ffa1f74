import type { ViewProps } from "../../app";
import { DEFAULT_WEIGHTING, SIDES, WEIGHTS } from "../../bridge";
import { useCall } from "../../runtime";
import { SentenceLine } from "../../score-list";
import { Button, CallStatus, Notice, Select, SideLetter, useKept } from "../../ui";
import { MethodList } from "./MethodList";

type Typed = [term: string, weight: string][];

export function OnSentences({ pair, settings, needs, textLang, tableName }: ViewProps) {
  const [weighting, setWeighting] = useKept("methods.weighting", DEFAULT_WEIGHTING);
  // Weights belong to the pair that they were typed for, and come back with it.
  const subject = JSON.stringify([pair.text, pair.hypothesis, tableName, settings.terms]);
  const [bySubject, setBySubject] = useKept<Record<string, Typed>>("methods.weights-by-pair", {});
  const entries = bySubject[subject] ?? [];
  const setEntries = (next: Typed) => setBySubject({ ...bySubject, [subject]: next });
  const typed = new Map(entries);
  const ready = pair.text.trim() && pair.hypothesis.trim();
  const call = useCall(
    "methods.sentences",
    ready ? { ...pair, settings, weighting, typed: Object.fromEntries(entries) } : null,
    { needs },
  );
  if (!ready) return <Notice>Type a sentence in each box to see the scores.</Notice>;
  const scores = call.value;

  const box = ([term, weight]: [string, number]) => {
    const text = typed.get(term) ?? `${Number(weight.toPrecision(3))}`;
    return (
      <label key={term} class="weight">
        <span lang={textLang}>{term}</span>
        <input
          type="number"
          min={0}
          step="any"
          value={text}
          aria-invalid={scores?.refused.includes(term) ?? false}
          onInput={({ currentTarget }) => setEntries([...new Map(typed).set(term, currentTarget.value)])}
        />
      </label>
    );
  };

  return (
    <>
      <div class="stack-tight">
        <SentenceLine side="t" text={pair.text} lang={textLang} />
        <SentenceLine side="h" text={pair.hypothesis} lang={textLang} />
      </div>
      <CallStatus of={call} />
      {scores && (
        <MethodList methods={scores.methods}>
          {(scores.vectors.t.length === 0 || scores.vectors.h.length === 0) && (
            <Notice>
              The table knows no term of {scores.vectors.t.length ? "H" : "T"}, so there is no vector.
            </Notice>
          )}
          <details>
            <summary>
              Weigh the terms (
              {typed.size > 0
                ? "your own weights"
                : scores.weightings.find(({ value }) => value === weighting)?.label}
              )
            </summary>
            <div class="stack">
              <div class="row">
                <Select
                  label="Start from"
                  value={weighting}
                  options={scores.weightings}
                  onChange={setWeighting}
                />
              </div>
              {SIDES.map((side) => (
                <fieldset key={side} class="field">
                  <legend class="field-label">
                    Terms of <SideLetter of={side} />
                  </legend>
                  <div class="row">{scores.vectors[side].map(box)}</div>
                </fieldset>
              ))}
              <p class="note">
                A weight is {WEIGHTS}, and 0 takes the term out. Glickman and BLEU use no weights.
              </p>
            </div>
          </details>
          {typed.size > 0 && (
            <Notice action={<Button onClick={() => setEntries([])}>Undo my weights</Button>}>
              These scores use your weights, which apply to this pair alone.
            </Notice>
          )}
        </MethodList>
      )}
    </>
  );
}
