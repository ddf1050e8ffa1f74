import { useEffect, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { Opened, ReadingRemarks } from "../../bridge";
import { useExercise } from "../../i18n/messages/exercise";
import { FileInput, Notes, OpenedFile, READING, useDescription, useLoadedFile } from "../../pair-files";
import { type ReplyTo, useCall } from "../../runtime";
import { Button, CallStatus, Notice } from "../../ui";

type PairReader = "label.start" | "exercise.questions";

interface PickPairsProps<Name extends PairReader> {
  page: ViewProps;
  opened: Opened | null;
  onOpen: (opened: Opened | null) => void;
  /** The function of the bridge that reads the file, and the name of the button that calls it. */
  reader: Name;
  action: string;
  withLabels: boolean;
  onRead: (read: ReplyTo<Name>) => void;
}

/** A file of pairs, whose sheet and header are settled before any of it is used. */
export function PickPairs<Name extends PairReader>({
  page,
  opened,
  onOpen,
  reader,
  action,
  withLabels,
  onRead,
}: PickPairsProps<Name>) {
  const t = useExercise();
  const [loaded] = useLoadedFile();
  const [confirmed, setConfirmed] = useState<Opened | null>(null);
  const { call: reading, hasColumns } = useDescription(opened);
  // A wrong guess would cost a whole class the first pair, so it is put to the user.
  const headerGuessed = hasColumns && reading.value?.notes.some(({ kind }) => kind === "header");
  const asked = opened !== null && confirmed === opened;
  const starting = useCall(reader, asked ? { opened } : null, READING);
  const read = asked && !starting.pending ? starting.value : undefined;
  useEffect(() => {
    if (!read) return;
    onRead(read);
    onOpen(null);
    setConfirmed(null);
  }, [read]);

  if (!opened) {
    return (
      <FileInput page={page} onOpen={onOpen}>
        {loaded && <Button onClick={() => onOpen(loaded)}>{t("label.loaded")}</Button>}
      </FileInput>
    );
  }
  const sayHeader = (header: boolean) => onOpen({ ...opened, choices: { ...opened.choices, header } });
  return (
    <div class="stack">
      <OpenedFile {...{ page, opened, reading, withLabels }} onChange={onOpen} />
      {headerGuessed && (
        <Notice
          action={
            <div class="row">
              <Button onClick={() => sayHeader(false)}>{t("label.isPair")}</Button>
              <Button onClick={() => sayHeader(true)}>{t("label.isHeader")}</Button>
            </div>
          }
        >
          {t("label.firstRow")}
        </Notice>
      )}
      <Button kind="primary" disabled={!hasColumns || headerGuessed} onClick={() => setConfirmed(opened)}>
        {action}
      </Button>
      <CallStatus of={starting} />
    </div>
  );
}

const LEFT_OUT_SHOWN = 20;

export function HowItWasRead({ notes, left_out }: ReadingRemarks) {
  const t = useExercise();
  const others = left_out.length - LEFT_OUT_SHOWN;
  return (
    <>
      <Notes notes={notes} />
      {left_out.length > 0 && (
        <details>
          <summary>{t("label.leftOut", { count: left_out.length })}</summary>
          <ul class="note">
            {left_out.slice(0, LEFT_OUT_SHOWN).map((reason) => (
              <li key={reason} lang="en">
                {reason}
              </li>
            ))}
            {others > 0 && <li>{t("label.others", { count: others })}</li>}
          </ul>
        </details>
      )}
    </>
  );
}
