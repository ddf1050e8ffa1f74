import { useMemo, useRef } from "preact/hooks";
import type { FileMetrics, MetricsRequest } from "../../bridge";
import { READING } from "../../pair-files";
import { useCall } from "../../runtime";
import { useKept } from "../../ui";
import type { RunState } from "./use-run";

/** What the user has said of the file's own columns. */
type Picks = Omit<MetricsRequest, "run" | "rows">;

const NO_PICKS: Picks = { systems: [], meanings: {}, by: null };

/** A run against its labels. The last figures stay while the next are worked out. */
export function useMetrics(run: RunState) {
  const { opened } = run.kept;
  const labelled = useMemo(() => run.rows.some(({ label, error }) => label && !error), [run.rows]);
  const listed = useCall("file_metrics.columns", labelled ? { opened } : null, READING);
  const columns = (labelled && !listed.pending && listed.value) || [];
  const has = (title: string | null) => columns.some((column) => column.title === title);

  const [kept, setKept] = useKept<(Picks & { file: File }) | null>("file.picks", null, "page");
  const { systems, meanings, by } = kept?.file === opened.file ? kept : NO_PICKS;
  const picks = { systems: systems.filter(has), meanings, by: has(by) ? by : null };

  // Systems are compared on the same rows, so the answer joins only once it has stopped.
  const answers = run.stopped ? run.kept.answers : null;
  const asked: MetricsRequest = {
    ...picks,
    run: { ...run.kept, answers },
    rows: answers ? run.answered : run.rows.length,
  };
  const ready = labelled && !listed.pending && (run.stopped || run.pass === "answers");
  const call = useCall("file_metrics.metrics", ready ? { request: asked } : null, READING);

  const last = useRef<{ job: string; asked: MetricsRequest; evaluation: FileMetrics } | null>(null);
  if (ready && !call.pending)
    last.current = call.value ? { job: run.job, asked, evaluation: call.value } : null;
  return {
    labelled,
    columns,
    picks,
    pick: (change: Partial<Picks>) => setKept({ ...picks, ...change, file: opened.file }),
    call,
    current: ready && !call.pending,
    shown: last.current?.job === run.job ? last.current : null,
  };
}

export type MetricsState = ReturnType<typeof useMetrics>;
