import { GOALS, type QuestionJson } from "../../../bridge";
import { choicesOf, useWording } from "../../../exercise/questions";
import { Button, Field, Select } from "../../../ui";
import { asKind } from "./sets";

export const KINDS = [
  { value: "relation", label: "Which relation holds" },
  { value: "aiss", label: "What AISs will say" },
  { value: "write", label: "Write a hypothesis" },
  { value: "label", label: "The paper’s three labels" },
] as const;

interface QuestionFormProps {
  question: QuestionJson;
  number: number;
  lang: string;
  /** Each method's own answer to it. */
  aiss: string | null | undefined;
  residual: string | null | undefined;
  onChange: (question: QuestionJson) => void;
  onUp: (() => void) | undefined;
  onRemove: () => void;
}

export function QuestionForm({
  question,
  number,
  lang,
  aiss,
  residual,
  onChange,
  onUp,
  onRemove,
}: QuestionFormProps) {
  const { title } = useWording();
  const { kind, key, goal, text, hypothesis, note } = question;
  const box = (label: string, field: "text" | "hypothesis" | "note") => (
    <Field label={label}>
      <textarea
        rows={2}
        lang={field === "note" ? undefined : lang}
        value={question[field] ?? ""}
        onInput={(event) => onChange({ ...question, [field]: event.currentTarget.value })}
      />
    </Field>
  );
  const noKey = {
    relation: "Choose the key…",
    aiss: `Whatever AISs says${aiss ? `: ${title(aiss)}` : ""}`,
    label: "None: the class decides",
  };
  const [method, view] = kind === "aiss" ? ["AISs", key && aiss] : ["The residual", residual];
  const stance = !key ? "suggests" : view === key ? "agrees:" : "disagrees, and says";
  const isBlank = !(text || hypothesis || note);

  return (
    <li>
      <fieldset class="card stack-tight" aria-label={`Question ${number}`}>
        <div class="row set-heading">
          <p class="eyebrow">Question {number}</p>
          {onUp && (
            <Button kind="quiet" onClick={onUp}>
              Move up
            </Button>
          )}
          <Button
            kind="quiet"
            onClick={() => (isBlank || confirm(`Remove question ${number}?`)) && onRemove()}
          >
            Remove
          </Button>
        </div>
        <div class="set-fields">
          {box("Sentence T", "text")}
          {box(kind === "write" ? "A sample answer (optional)" : "Sentence H", "hypothesis")}
          <Select
            label="Kind"
            value={kind}
            options={KINDS}
            onChange={(kind) => onChange(asKind(question, kind))}
          />
          {kind === "write" ? (
            <Select
              label="Goal"
              value={goal ?? GOALS[0]}
              options={GOALS.map((value) => ({
                value,
                label: value === "fool_aiss" ? "Fool AISs" : title(value),
              }))}
              onChange={(goal) => onChange({ ...question, goal })}
            />
          ) : (
            <Select
              label="Key"
              value={key ?? ""}
              options={[
                { value: "", label: noKey[kind] },
                ...choicesOf(kind).map((value) => ({ value, label: title(value) })),
              ]}
              onChange={(key) => onChange({ ...question, key: key || null })}
            />
          )}
          {box("Note, shown after the answer (optional)", "note")}
          {view && (
            <p class={key && view !== key ? "note set-view grade-problem" : "note set-view"}>
              {method} {stance} “{title(view)}”.
            </p>
          )}
        </div>
      </fieldset>
    </li>
  );
}
