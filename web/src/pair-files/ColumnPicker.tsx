import { useLayoutEffect, useRef } from "preact/hooks";
import type { Choices, FileDescription, LABEL_MEANINGS } from "../bridge";
import { Button, Checkbox, DataTable, Notice, Select } from "../ui";
import { hasRemedy, isAboutLabels, Notes } from "./Notes";

const ROLES = {
  text: "Text column",
  hypothesis: "Hypothesis column",
  label: "Label column",
};

const MEANINGS = Object.entries({
  entailment: "H follows from T",
  "non-entailment": "H does not follow from T",
  neutral: "Neutral: H may or may not hold",
  contradiction: "They contradict each other",
  h_more_general: "Only H follows from T (TEG)",
  t_more_general: "Only T follows from H",
  equivalent: "Each follows from the other",
  neither: "Neither follows from the other",
  unlabelled: "No label",
} satisfies Record<(typeof LABEL_MEANINGS)[number], string>).map(([value, label]) => ({ value, label }));

const UNCHOSEN = { value: "", label: "Choose…" };

interface MeaningSelectProps {
  spelling: string;
  meaning: string | null;
  onChange: (meaning: string) => void;
}

export function MeaningSelect({ spelling, meaning, onChange }: MeaningSelectProps) {
  const options = meaning ? MEANINGS : [UNCHOSEN, ...MEANINGS];
  return (
    <Select label={`“${spelling.slice(0, 40)}” means`} value={meaning ?? ""} {...{ options, onChange }} />
  );
}

interface ColumnPickerProps {
  description: FileDescription;
  choices: Partial<Choices>;
  onChange: (choices: Partial<Choices>) => void;
  /** Off where the file's labels are not used. */
  withLabels: boolean;
}

/** How a file was read, to be corrected. It unfolds by itself when something was guessed or not understood. */
export function ColumnPicker({ description, choices, onChange, withLabels }: ColumnPickerProps) {
  const { problem, titles, preview, columns, header, sheets, sheet } = description;
  const labels = withLabels ? description.labels : [];
  const unknown = labels.filter(({ meaning }) => !meaning).map(({ spelling }) => spelling);
  const notes = description.notes.filter((note) => withLabels || !isAboutLabels(note));
  const needsUser = problem !== null || unknown.length > 0 || notes.some(hasRemedy) || !withLabels;
  // Whoever is about to label the pairs must not see the file's own labels.
  const previewed = (index: number) =>
    withLabels ||
    (problem === null ? index === columns.text || index === columns.hypothesis : index !== columns.label);
  const details = useRef<HTMLDetailsElement>(null);
  useLayoutEffect(() => {
    if (needsUser && details.current) details.current.open = true;
  }, [needsUser]);

  const change = (changed: Partial<Choices>) => onChange({ ...choices, ...changed });
  const mean = (spellings: string[], meaning: string) =>
    change({
      labels: { ...choices.labels, ...Object.fromEntries(spellings.map((each) => [each, meaning])) },
    });

  const columnSelect = (role: keyof typeof ROLES) => {
    const value = choices[role] ?? `${(columns[role] ?? -1) + 1 || ""}`;
    const none = role === "label" ? [{ value: "", label: "None" }] : value ? [] : [UNCHOSEN];
    const options = [...none, ...titles.map((label, index) => ({ value: `${index + 1}`, label }))];
    return (
      <Select label={ROLES[role]} value={value} options={options} onChange={(to) => change({ [role]: to })} />
    );
  };

  return (
    <>
      <Notes notes={notes} withRemedies />
      {problem && <Notice kind="error">Pick the two sentences’ columns below: {problem}.</Notice>}
      {unknown.length > 0 && (
        <Notice
          kind="error"
          action={<Button onClick={() => mean(unknown, "unlabelled")}>Go on without them</Button>}
        >
          Some labels are not understood. Say below what each means.
        </Notice>
      )}
      <details ref={details}>
        <summary>{withLabels ? "Columns and labels" : "Columns"}</summary>
        <div class="stack pairs-picker">
          <div class="row">
            {sheets.length > 1 && (
              <Select
                label="Sheet"
                value={sheet ?? ""}
                options={sheets.map((name) => ({ value: name, label: name }))}
                onChange={(name) => onChange({ sheet: name })}
              />
            )}
            {columnSelect("text")}
            {columnSelect("hypothesis")}
            {withLabels && columnSelect("label")}
          </div>
          {header !== null && (
            <Checkbox
              label="The first row names the columns"
              checked={choices.header ?? header}
              onChange={(checked) => change({ header: checked })}
            />
          )}
          <DataTable
            caption="The file’s first rows"
            rows={preview}
            columns={titles
              .map((title, index) => ({
                title: `${index + 1}. ${title}`,
                cell: (row: string[]) => row[index],
              }))
              .filter((_, index) => previewed(index))}
          />
          <div class="row">
            {labels.map(({ spelling, meaning }) => (
              <MeaningSelect
                key={spelling}
                {...{ spelling, meaning }}
                onChange={(to) => mean([spelling], to)}
              />
            ))}
          </div>
        </div>
      </details>
    </>
  );
}
