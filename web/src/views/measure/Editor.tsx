import { useId } from "preact/hooks";

interface CodeEditorProps {
  code: string;
  /** The line to mark, from 1. */
  faultyLine: number | null;
  onChange: (code: string) => void;
  onRun: () => void;
}

const INDENT = "    ";

/** A plain textarea with line numbers. Tab is left to move the focus; Enter keeps the indentation. */
export function Editor({ code, faultyLine, onChange, onRun }: CodeEditorProps) {
  const id = useId();
  const lines = code.split("\n");

  const onKeyDown = (event: KeyboardEvent & { currentTarget: HTMLTextAreaElement }) => {
    if (event.key !== "Enter" || event.isComposing) return;
    if (event.ctrlKey || event.metaKey) {
      event.preventDefault();
      return onRun();
    }
    const { value, selectionStart } = event.currentTarget;
    const line = value.slice(0, selectionStart).split("\n").at(-1) ?? "";
    const indent = (/^ */.exec(line)?.[0] ?? "") + (line.trimEnd().endsWith(":") ? INDENT : "");
    // The only way to insert text that Undo can take back.
    if (document.execCommand("insertText", false, `\n${indent}`)) event.preventDefault();
  };

  return (
    <div class="field">
      <label class="field-label" for={id}>
        Your measure, in Python
      </label>
      <div class="measure-editor">
        <div class="measure-lines" aria-hidden="true">
          {lines.map((_, index) => (
            <div key={index} class={index + 1 === faultyLine ? "measure-faulty" : undefined}>
              {index + 1}
            </div>
          ))}
        </div>
        <textarea
          id={id}
          value={code}
          rows={Math.max(lines.length + 1, 8)}
          wrap="off"
          spellcheck={false}
          autocapitalize="off"
          autocomplete="off"
          autocorrect="off"
          aria-invalid={faultyLine !== null}
          onInput={(event) => onChange(event.currentTarget.value)}
          onKeyDown={onKeyDown}
        />
      </div>
    </div>
  );
}
