import { useEffect, useRef } from "preact/hooks";
import type { ViewProps } from "../app";
import type { FileDescription, Opened } from "../bridge";
import type { CallState } from "../runtime";
import { Button, CallStatus, Notice, plural } from "../ui";
import { ColumnPicker } from "./ColumnPicker";
import { focusFileInput } from "./FileInput";

interface OpenedFileProps {
  page: ViewProps;
  opened: Opened;
  reading: CallState<FileDescription>;
  onChange: (opened: Opened | null) => void;
  withLabels?: boolean;
}

const announced = new WeakSet<File>();

/** The file in use: its name and size, how it was read, and a way to put it down. */
export function OpenedFile({ page, opened, reading, onChange, withLabels = true }: OpenedFileProps) {
  const { file, choices } = opened;
  const heading = useRef<HTMLHeadingElement>(null);
  const described = useRef<File | null>(null);
  if (!reading.pending) described.current = file;
  // While a new file is read, the call still holds the last one's description.
  const description = described.current === file ? reading.value : undefined;

  // The control that opened the file has gone, and would take the keyboard's place with it.
  useEffect(() => {
    if (!announced.has(file)) heading.current?.focus({ preventScroll: true });
    announced.add(file);
  }, [file]);

  const seemsToBe = page.languages.find(({ code }) => code === description?.language);

  const close = () => {
    onChange(null);
    focusFileInput();
  };

  return (
    <div class="stack-tight">
      <div class="row pairs-line">
        <h3 ref={heading} tabIndex={-1} class="pairs-name">
          {file.name}
        </h3>
        {description?.problem === null && (
          <span class="note">
            {plural(description.count, "pair")}
            {description.sheets.length > 1 && ` on the sheet “${description.sheet}”`}
          </span>
        )}
        <Button kind="quiet" onClick={close}>
          Choose another file
        </Button>
      </div>
      <CallStatus of={reading} />
      {seemsToBe && seemsToBe.code !== page.language && !page.settings.table && (
        <Notice
          action={
            <Button onClick={() => page.changeSettings({ lang: seemsToBe.code })}>
              Switch to {seemsToBe.name}
            </Button>
          }
        >
          These pairs look like {seemsToBe.name}, but the page is set to {page.tableName}.
        </Notice>
      )}
      {description && (
        <ColumnPicker
          description={description}
          choices={choices}
          withLabels={withLabels}
          onChange={(changed) => onChange({ file, choices: changed })}
        />
      )}
    </div>
  );
}
