import { useState } from "preact/hooks";
import { SIDES, type ToyWords } from "../bridge";
import { Figure } from "../figure/Figure";
import { useLesson } from "../i18n/messages/lesson";
import { Button, CallStatus, Field, Select, useKept } from "../ui";
import { CountsTable, useLighting } from "../views/why/Working";
import { useEmbedding } from "./embedding";
import type { Live } from "./use-example";

type LiveWords = Live<"lesson.words">;

export function WordChoices({ example: { args, value, change } }: { example: LiveWords }) {
  const t = useLesson();
  return (
    <>
      {SIDES.map((side) => (
        <Select
          key={side}
          label={t("word", { side })}
          value={value.vocabulary.includes(args[side]) ? args[side] : value.working[side]}
          options={value.vocabulary.map((term) => ({ value: term, label: term, lang: "en" }))}
          onChange={(term) => change({ [side]: term })}
        />
      ))}
    </>
  );
}

/** The small corpus, which the reader can edit, and the 2×2 table of two of its words. */
export function Counting({ example, built }: { example: LiveWords; built: string }) {
  const t = useLesson();
  const { args, value, call, change, unanswered } = example;
  const { corpus } = args;
  const { figure, code } = useEmbedding("corpus", {
    t: args.t,
    h: args.h,
    ...(corpus !== built && { corpus }),
  });
  const [editing, setEditing] = useState(false);
  const [setAside, keepAside] = useKept<string | null>(
    "lesson.set-aside",
    null,
    figure.alone ? "page" : "tab",
  );
  const lighting = useLighting();
  const putBack = () => {
    keepAside(corpus);
    setEditing(true);
    change({ corpus: built });
  };
  if (figure.alone && unanswered && !editing) return <CallStatus of={call} />;
  return (
    <div class="card stack" data-testid="words">
      <Figure {...figure} title={t("corpus.title")}>
        <div class="lesson-controls screen-only">
          <WordChoices example={example} />
        </div>
        <Documents {...value} />
        <CountsTable working={value.working} lighting={lighting} lang="en" />
      </Figure>
      {code}
      <CallStatus of={call} />
      <div class="row">
        <Button aria-expanded={editing} onClick={() => setEditing(!editing)}>
          {t("corpus.edit")}
        </Button>
        {corpus !== built ? (
          <Button kind="quiet" onClick={putBack}>
            {t("corpus.putBack")}
          </Button>
        ) : (
          editing &&
          setAside !== null && (
            <Button kind="quiet" onClick={() => change({ corpus: setAside })}>
              {t("corpus.mine")}
            </Button>
          )
        )}
      </div>
      {editing && (
        <Field label={t("corpus.label")}>
          <textarea
            rows={12}
            maxLength={5000}
            spellcheck={false}
            value={corpus}
            onInput={(event) => change({ corpus: event.currentTarget.value })}
          />
        </Field>
      )}
    </div>
  );
}

function Documents({ documents, working }: ToyWords) {
  return (
    <ol class="lesson-documents" data-testid="documents" lang="en">
      {documents.map(({ text, words }, index) => {
        const characters = Array.from(text);
        const pieces = words.flatMap(({ term, start, end }, place) => {
          const side = SIDES.find((side) => working[side] === term);
          const word = characters.slice(start, end).join("");
          const after = characters.slice(end, words[place + 1]?.start).join("");
          return [side ? <mark class={`side-${side}`}>{word}</mark> : word, after];
        });
        return (
          <li key={index}>
            {characters.slice(0, words[0]?.start).join("")}
            {pieces}
          </li>
        );
      })}
    </ol>
  );
}
