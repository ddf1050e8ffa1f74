import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { FileMetrics, Opened } from "../../bridge";
import { FileInput, OpenedFile, useDescription, useLoadedFile } from "../../pair-files";
import { Button, CallStatus, Checkbox, formatCount, Notice, Progress, plural } from "../../ui";
import { Answers } from "./Answers";
import { errorsOf, taskNamed } from "./figures";
import { Metrics } from "./Metrics";
import { OwnColumns } from "./OwnColumns";
import { Rows, type Showing } from "./Rows";
import { type FileRow, variantOf } from "./run";
import { useSaving } from "./Saving";
import { type MetricsState, useMetrics } from "./use-metrics";
import { type RunState, useRun } from "./use-run";
import "./file.css";

export default function FileView(page: ViewProps) {
  const [opened, setOpened] = useLoadedFile();
  if (!opened) return <FileInput page={page} onOpen={setOpened} />;
  return <FileRun page={page} opened={opened} onChange={setOpened} />;
}

interface FileRunProps {
  page: ViewProps;
  opened: Opened;
  onChange: (opened: Opened | null) => void;
}

function FileRun({ page, opened, onChange }: FileRunProps) {
  const { call: reading, understood } = useDescription(opened);
  const run = useRun(opened, page, understood);
  const metrics = useMetrics(run);
  const { save, status } = useSaving(opened.file, page.needs);
  const { rows, finished } = run;
  const settled = rows.length > 0 && run.stopped;
  const download = () =>
    save(`results${finished ? "" : "-so-far"}.csv`, "text/csv", "file.results", {
      run: run.kept,
      settings: page.settings,
    });

  return (
    <div class="stack-loose">
      <div class="stack">
        <OpenedFile page={page} opened={opened} reading={reading} onChange={onChange} />
        {run.hasAnswer && (
          <Checkbox
            label="After AISs, find the answer too, which is slower"
            checked={run.withAnswer}
            onChange={run.setWantsAnswer}
          />
        )}
        <Status run={run} />
        <p class="lead" role="status" data-testid="file-summary">
          {settled && `${finished ? "" : "Not finished. "}${compared(rows, page.tableName)}`}
          {settled &&
            metrics.current &&
            metrics.shown &&
            headlines(metrics.shown.evaluation, variantOf(page.settings))}
        </p>
        {(settled || run.pass === "answers") && (
          <div class="row file-save">
            <Button onClick={download}>Download the results {!finished && "so far "}as CSV</Button>
            {status}
          </div>
        )}
      </div>
      <Results key={run.job} page={page} run={run} metrics={metrics} />
    </div>
  );
}

function Results({ page, run, metrics }: { page: ViewProps; run: RunState; metrics: MetricsState }) {
  const [showing, setShowing] = useState<Showing>({ name: "" });
  const show = (to: Showing) => setShowing({ ...to, from: document.activeElement });
  const { shown } = metrics;
  const evaluation = shown?.evaluation;
  const errors = useMemo(() => {
    const main = evaluation && taskNamed(evaluation, evaluation.main);
    return main?.result.systems.answer && errorsOf(main, "answer");
  }, [evaluation]);
  const own = new Map(evaluation?.columns.map(({ name, title }) => [name ?? title, title]));
  if (evaluation?.by) own.set("", evaluation.by);

  return (
    <>
      {metrics.labelled && (shown || metrics.call.pending || metrics.call.failure) ? (
        <section class="stack" data-testid="metrics" aria-busy={metrics.call.pending}>
          <h3>Against the labels</h3>
          <OwnColumns metrics={metrics} />
          <CallStatus of={metrics.call} />
          {shown && shown.asked.rows !== run.total && (
            <p class="note">
              These figures are of the first {plural(shown.asked.rows, "row")} only.
              {run.pass === "answers" && " Leave the answer out to see the others on the whole file."}
            </p>
          )}
          {shown && (
            <Metrics
              page={page}
              evaluation={shown.evaluation}
              source={{
                file: run.kept.opened.file,
                needs: page.needs,
                args: { request: shown.asked, settings: page.settings },
              }}
              onShow={(subset) => show({ name: subset.name, subset })}
            />
          )}
        </section>
      ) : (
        run.answered > 0 && <Answers rows={run.rows} onPick={(name) => show({ name })} />
      )}
      <Rows {...{ page, run, errors, own, showing }} onChange={setShowing} />
    </>
  );
}

function Status({
  run: { pass, done: count, total, running, cancelled, next, setCancelled },
}: {
  run: RunState;
}) {
  const goOn = useRef<HTMLButtonElement>(null);
  const wasCancelled = useRef(cancelled);
  useEffect(() => {
    if (!wasCancelled.current) goOn.current?.focus(); // It stands where Cancel stood.
    wasCancelled.current = cancelled;
  }, [cancelled]);
  const done = total ? `${formatCount(count)} of ${plural(total, "row")}` : "";
  if (cancelled) {
    const action = (
      <Button ref={goOn} onClick={() => setCancelled(false)}>
        Go on
      </Button>
    );
    return (
      <Notice action={action}>
        {pass === "quick" ? "Cancelled" : "AISs is done. The answer was cancelled"}
        {done && ` after ${done}`}.
      </Notice>
    );
  }
  if (!running) return null;
  if (next.failure) return <CallStatus of={next} />;
  const doing = pass === "quick" ? "Comparing" : "AISs is done. Answering";
  const label = count > 0 ? `${doing}: ${done}` : (next.progress?.label ?? doing);
  return <Progress label={label} value={total && count / total} onCancel={() => setCancelled(true)} />;
}

function compared(rows: readonly FileRow[], tableName: string): string {
  const failed = rows.filter(({ error }) => error).length;
  const fault = failed > 0 ? ` ${plural(failed, "row")} could not be compared.` : "";
  return `Compared ${plural(rows.length - failed, "pair")} (${tableName}).${fault}`;
}

/** Each is the figure of a bar below: AISs on its own task, and the answer on the one that opens. */
function headlines(evaluation: FileMetrics, aiss: string): string {
  const sentence = (who: string, system: string, taskName: string | null) => {
    const task = taskNamed(evaluation, taskName)?.result;
    const result = task?.systems[system];
    if (!result) return "";
    const right = formatCount(result.accuracy * task.pairs);
    return ` ${who} is right on ${right} of ${formatCount(task.pairs)} (${task.title.toLowerCase()}).`;
  };
  return sentence("AISs", aiss, "direction") + sentence("The answer", "answer", evaluation.main);
}
