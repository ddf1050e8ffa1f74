import { useEffect, useRef } from "preact/hooks";
import type { ViewProps } from "../../../app";
import { LONGEST_TITLE, type QuestionJson, type SavedSet } from "../../../bridge";
import { Button, Field, Notice, plural, Segmented, Select } from "../../../ui";
import { KINDS, QuestionForm } from "./QuestionForm";
import { asKind } from "./sets";
import { useMethods } from "./use-methods";

const TERMS = [
  { value: "units", label: "Units" },
  { value: "words", label: "Words" },
] as const;

interface EditorProps {
  page: ViewProps;
  exercise: SavedSet;
  onAdd: (question: QuestionJson) => void;
  onChange: (change: (now: SavedSet) => Partial<SavedSet>) => void;
}

export function Editor({ page, exercise, onAdd, onChange }: EditorProps) {
  const { title, lang, measure, terms, questions } = exercise;
  const { aiss, residual, pending, controls } = useMethods(exercise);
  const set = (change: Partial<SavedSet>) => onChange(() => change);
  const edit = (change: (now: QuestionJson[]) => QuestionJson[]) =>
    onChange((now) => ({ questions: change(now.questions) }));

  const list = useRef<HTMLOListElement>(null);
  const next = useRef<number | null>(null);
  useEffect(() => {
    if (next.current !== null) list.current?.children[next.current]?.querySelector("textarea")?.focus();
    next.current = null;
  });
  const add = () => {
    const { kind = "relation", goal } = questions.at(-1) ?? {};
    next.current = questions.length;
    onAdd({ kind, goal, text: "" });
  };
  const move = (from: number, to: number) => {
    next.current = to;
    edit((now) => now.toSpliced(from, 1).toSpliced(to, 0, ...now.slice(from, from + 1)));
  };

  const lacksKey = ({ kind, key }: QuestionJson) => kind === "relation" && !key;
  const suggested = questions.filter((each, index) => lacksKey(each) && residual?.[index]).length;
  const disputed = questions.flatMap(({ key }, index) =>
    key && residual?.[index] && residual[index] !== key ? [index + 1] : [],
  );
  const takeSuggestions = () =>
    edit((now) => now.map((each, index) => (lacksKey(each) ? { ...each, key: residual?.[index] } : each)));

  return (
    <div class="stack">
      <div class="set-fields">
        <Field label="Title">
          <input
            type="text"
            maxLength={LONGEST_TITLE}
            value={title}
            onInput={(e) => set({ title: e.currentTarget.value })}
          />
        </Field>
        <Select
          label="Language of the sentences"
          value={lang}
          options={page.languages.map(({ code, name }) => ({ value: code, label: name }))}
          onChange={(lang) => set({ lang })}
        />
      </div>
      <details>
        <summary>For all the questions</summary>
        <div class="row">
          <Select
            label="Make them all"
            value={
              questions.every(({ kind }) => kind === questions[0]?.kind) ? (questions[0]?.kind ?? "") : ""
            }
            options={[{ value: "", label: "Of several kinds" }, ...KINDS] as const}
            onChange={(kind) =>
              kind &&
              (!questions.some((each) => each.key && each.kind !== kind) ||
                confirm("This clears their keys.")) &&
              edit((now) => now.map((each) => asKind(each, kind)))
            }
          />
          <Select
            label="Measure of AISs"
            value={measure}
            options={page.measures.map(({ name, title }) => ({ value: name, label: title }))}
            onChange={(measure) => set({ measure })}
          />
          <Segmented
            label="Terms of AISs"
            value={terms}
            options={TERMS}
            onChange={(terms) => set({ terms })}
          />
        </div>
      </details>
      <ol ref={list} class="set-questions stack">
        {questions.map((question, index) => (
          <QuestionForm
            key={index}
            {...{ question, lang }}
            number={index + 1}
            aiss={aiss?.[index]}
            residual={residual?.[index]}
            onChange={(changed) => edit((now) => now.with(index, changed))}
            onUp={index > 0 ? () => move(index, index - 1) : undefined}
            onRemove={() => edit((now) => now.toSpliced(index, 1))}
          />
        ))}
      </ol>
      <Button onClick={add}>Add a question</Button>
      {suggested > 0 && (
        <Notice
          action={
            <Button disabled={pending.residual} onClick={takeSuggestions}>
              Take its suggestions
            </Button>
          }
        >
          The residual suggests a key for {plural(suggested, "question")} with none. It errs, so read them
          after.
        </Notice>
      )}
      {disputed.length > 0 && (
        <Notice>
          The residual disagrees with your key to {disputed.length > 1 ? "questions" : "question"}{" "}
          {disputed.join(", ")}. Your key decides.
        </Notice>
      )}
      {controls}
    </div>
  );
}
