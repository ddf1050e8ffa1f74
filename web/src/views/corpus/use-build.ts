import { MAX_CORPUS_BYTES } from "../../bridge";
import { type ArgsOf, call, Failure, type Progress, retry } from "../../runtime";
import { formatBytes, useKept } from "../../ui";

export interface Made {
  table: File;
  /** What was left out or assumed while it was built. */
  notes: string[];
}

/** Null leaves the choice to the reader. */
export type CorpusOptions = Omit<ArgsOf<"corpus.build">, "files">;

interface BuildStatus {
  stop?: () => void;
  again?: () => void;
  progress?: Progress;
  failure?: Failure;
}

const STARTING: Progress = { phase: "start", label: "Starting", done: 0, total: 0 };

async function buildTable(
  files: File[],
  reading: CorpusOptions,
  signal: AbortSignal,
  onProgress: (progress: Progress) => void,
): Promise<Made> {
  const bytes = files.reduce((sum, file) => sum + file.size, 0);
  if (bytes > MAX_CORPUS_BYTES) {
    throw new Failure(
      "input",
      `That is ${formatBytes(bytes)}, and the page takes ${formatBytes(MAX_CORPUS_BYTES)}. The command “broadly table” takes any size, and its table opens here.`,
    );
  }
  const { table, notes } = await call(
    "corpus.build",
    { files, ...reading },
    { needs: ["readers"], background: true, signal, onProgress },
  );
  const stem = (files.length === 1 && files[0]?.name.split(".")[0]) || "corpus";
  return { table: new File([table], `${stem}.table`), notes };
}

/** Builds or opens a table and hands it to `adopt`. The work goes on while the view is closed. */
export function useBuild(adopt: (table: File) => Promise<void>) {
  const [job, setJob] = useKept<BuildStatus>("corpus.job", {}, "page");
  const [made, setMade] = useKept<Made | null>("corpus.made", null);

  async function run(work: (signal: AbortSignal, onProgress: (progress: Progress) => void) => Promise<Made>) {
    job.stop?.();
    const controller = new AbortController();
    const stop = () => controller.abort();
    const update = (next: BuildStatus) => controller.signal.aborted || setJob(next);
    update({ stop, progress: STARTING });
    try {
      const result = await work(controller.signal, (progress) => update({ stop, progress }));
      await adopt(result.table);
      setMade(result);
      update({});
    } catch (failure) {
      update({ failure: failure as Failure, again: () => run(work) });
    }
  }

  return {
    made,
    status: {
      progress: job.progress,
      failure: job.failure,
      retry: () => job.failure && job.again && retry(job.failure, job.again),
    },
    build: (files: File[], reading: CorpusOptions) => run((...watch) => buildTable(files, reading, ...watch)),
    open: (table: File) => run(async () => ({ table, notes: [] })),
    cancel: () => {
      job.stop?.();
      setJob({});
    },
  };
}
