import { useEffect, useRef } from "preact/hooks";
import type { CallState } from "../runtime";
import { Button, CallStatus, plural } from "../ui";
import { ColumnPicker } from "./ColumnPicker";
import { focusFileInput } from "./FileInput";
import type { Description, Opened } from "./opened";

interface OpenedFileProps {
  opened: Opened;
  reading: CallState<Description>;
  onChange: (opened: Opened | null) => void;
  withLabels?: boolean;
}

const announced = new WeakSet<File>();

/** The file in use: its name and size, how it was read, and a way to put it down. */
export function OpenedFile({ opened, reading, onChange, withLabels = true }: OpenedFileProps) {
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
