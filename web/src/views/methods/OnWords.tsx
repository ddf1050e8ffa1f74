import type { ViewProps } from "../../app";
import { type MethodScores, SIDES, type Side } from "../../bridge";
import { useCall } from "../../runtime";
import { CallStatus, Field, formatDecimal, Notice, SideLetter, useKept } from "../../ui";
import { MethodList } from "./MethodList";

export function OnWords({ settings, needs, textLang, tableName }: ViewProps) {
  const choices = useCall("words.choices", { settings }, { needs });
  const [typed, setTyped] = useKept<Partial<Record<Side, string>>>(`methods.words.${tableName}`, {});
  const [first = "", second = ""] = choices.value?.example ?? [];
  const words = { t: first, h: second, ...typed };
  const ready = !choices.pending && words.t.trim() && words.h.trim();
  const call = useCall("methods.words", ready ? { first: words.t, second: words.h, settings } : null, {
    needs,
  });
  if (!choices.value) return <CallStatus of={choices} />;
  const scores = ready && call.value;

  return (
    <>
      <div class="row">
        {SIDES.map((side) => (
          <Field
            key={side}
            label={
              <>
                Word <SideLetter of={side} />
              </>
            }
          >
            <input
              type="text"
              lang={textLang}
              autocapitalize="none"
              spellcheck={false}
              value={words[side]}
              onInput={({ currentTarget }) => setTyped({ ...typed, [side]: currentTarget.value })}
            />
          </Field>
        ))}
      </div>
      {!ready && !choices.pending && <Notice>Type a word in each of these boxes.</Notice>}
      {/* Half a word is usually unknown, which is no cause for alarm. */}
      {call.failure?.kind === "input" ? (
        <p class="notice" role="status">
          {call.failure.message}
        </p>
      ) : (
        <CallStatus of={call} />
      )}
      {scores && (
        <MethodList methods={scores.methods}>
          <details>
            <summary>The two context vectors</summary>
            <div class="stack">
              <p class="note">
                A word stands for the content words most often found with it, each weighted by P(context |
                word). Contexts that the two share are marked.
              </p>
              <div class="columns">
                <Contexts side="t" vector={scores.vectors.t} other={scores.vectors.h} lang={textLang} />
                <Contexts side="h" vector={scores.vectors.h} other={scores.vectors.t} lang={textLang} />
              </div>
            </div>
          </details>
        </MethodList>
      )}
    </>
  );
}

type Vector = MethodScores["vectors"][Side];

interface ContextsProps {
  side: Side;
  vector: Vector;
  other: Vector;
  lang: string;
}

function Contexts({ side, vector, other, lang }: ContextsProps) {
  const shared = new Set(other.map(([term]) => term));
  return (
    <div class={`stack-tight side-${side}`}>
      <h4>
        Contexts of <SideLetter of={side} />
      </h4>
      <ol class="contexts">
        {vector.map(([term, weight]) => (
          <li key={term}>
            <span lang={lang}>{shared.has(term) ? <mark>{term}</mark> : term}</span>
            {shared.has(term) && <span class="visually-hidden"> (shared)</span>}{" "}
            <span class="note">{formatDecimal(weight)}</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
