import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { ViewProps } from "../app";
import { MAX_FILE_BYTES, type Opened } from "../bridge";
import { Button, Field, FileDrop, formatBytes, Notice, useKept } from "../ui";
import { sampleFile } from "./sample";

interface FileInputProps {
  page: Pick<ViewProps, "settings" | "languages" | "changeSettings">;
  onOpen: (opened: Opened) => void;
  /** More buttons, beside the sample's. */
  children?: ComponentChildren;
}

/** For a button that puts a file down and vanishes: the keyboard goes on from the input that replaces it. */
export function focusFileInput(): void {
  requestAnimationFrame(() => document.querySelector<HTMLElement>(".pairs-input input")?.focus());
}

/** The three ways to bring pairs: a file, pasted cells, or the sample. */
export function FileInput({ page, onOpen, children }: FileInputProps) {
  const [pasted, setPasted] = useKept("pasted-cells", "");
  const [tooLarge, setTooLarge] = useState<File | null>(null);
  const open = (file: File) => {
    const fits = file.size <= MAX_FILE_BYTES; // so that a huge file is never copied into Python
    setTooLarge(fits ? null : file);
    if (fits) onOpen({ file, choices: {} });
  };
  const openSample = () => {
    const { settings, languages, changeSettings } = page;
    if (!settings.table && languages.some(({ code }) => code === "en")) changeSettings({ lang: "en" });
    open(sampleFile());
  };
  return (
    <div class="stack pairs-input">
      <FileDrop
        label="Choose a file of pairs"
        hint={`CSV, TSV, xlsx, JSON, JSON Lines, or the XML of RTE, ASSIN and AVE, up to ${formatBytes(MAX_FILE_BYTES)}. It stays on this device.`}
        onFiles={([file]) => open(file)}
      />
      {tooLarge && (
        <Notice kind="error">
          {tooLarge.name} is {formatBytes(tooLarge.size)}, and the page takes {formatBytes(MAX_FILE_BYTES)}.
          Split it, or use the broadly command.
        </Notice>
      )}
      <div class="row pairs-line">
        {children}
        <Button onClick={openSample}>Try the sample</Button>
        <span class="note">Everyday pairs in English, model-labelled.</span>
      </div>
      <details>
        <summary>Paste cells from a spreadsheet</summary>
        <div class="stack-tight">
          <Field label="A column of texts, one of hypotheses and, if you have them, one of labels">
            <textarea
              class="pairs-pasted"
              rows={5}
              wrap="off"
              spellcheck={false}
              value={pasted}
              onInput={(event) => setPasted(event.currentTarget.value)}
            />
          </Field>
          <Button disabled={!pasted.trim()} onClick={() => open(new File([pasted], "Pasted cells"))}>
            Use these cells
          </Button>
        </div>
      </details>
    </div>
  );
}
