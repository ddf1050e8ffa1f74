import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import { FileInput, type Opened, OpenedFile, READING, useDescription, useLoadedFile } from "../../pair-files";
import { keyOf, useCall } from "../../runtime";
import { Button, CallStatus, Notice, useKept } from "../../ui";
import { Results, summarise } from "./Results";
import type { Run } from "./run";
import "./file.css";

export default function FileView(props: ViewProps) {
  const [opened, setOpened] = useLoadedFile();
  if (opened) return <FileRun {...props} opened={opened} onChange={setOpened} />;
  return <FileInput page={props} onOpen={setOpened} />;
}

interface FileRunProps extends ViewProps {
  opened: Opened;
  onChange: (opened: Opened | null) => void;
}

function FileRun({ opened, onChange, settings, needs, tableName, textLang, openPair }: FileRunProps) {
  const { call: reading, understood } = useDescription(opened);
  const job = keyOf({ opened, settings });
  // Kept, so that a visit to another view does not cost the whole run again.
  const [finished, setFinished] = useKept<{ job: string; run: Run } | null>("file-run", null);
  const [cancelled, setCancelled] = useState("");
  const run = finished?.job === job ? finished.run : null;
  const wanted = understood && !run && cancelled !== job;
  const call = useCall<Run>("file.run", wanted ? { opened, settings } : null, {
    ...READING,
    needs: [...READING.needs, ...needs],
  });
  const arrived = wanted && !call.pending ? call.value : undefined;
  useEffect(() => {
    if (arrived) setFinished({ job, run: arrived });
  }, [arrived]);
  const again = useRef<HTMLButtonElement>(null);
  useEffect(() => again.current?.focus(), [cancelled]);
  const summary = useMemo(() => run && summarise(run.rows, tableName), [run, tableName]);

  return (
    <div class="stack">
      <OpenedFile opened={opened} reading={reading} onChange={onChange} />
      <CallStatus of={call} onCancel={() => setCancelled(job)} />
      {cancelled === job && !run && (
        <Notice
          action={
            <Button ref={again} onClick={() => setCancelled("")}>
              Start again
            </Button>
          }
        >
          The run was cancelled.
        </Notice>
      )}
      <p role="status" data-testid="file-summary">
        {summary}
      </p>
      {run && <Results run={run} fileName={opened.file.name} textLang={textLang} openPair={openPair} />}
    </div>
  );
}
