import { useLayoutEffect, useMemo } from "preact/hooks";
import type { ViewProps } from "../../app";
import { useSite } from "../../app/site";
import type { Opened, QuickRow, RowAnswer, RunPart } from "../../bridge";
import { READING } from "../../pair-files";
import { keyOf, useCall } from "../../runtime";
import { useKept } from "../../ui";
import type { FileRow } from "./run";

/** Of one file, read or scored in different ways. Each holds all its rows in memory. */
const RUNS_KEPT = 4;

type AnswerPart = RunPart<RowAnswer | null>;

interface PartsDone {
  job: string;
  quick: RunPart<QuickRow>[];
  answers: AnswerPart[];
  cancelled: boolean;
}

interface Runs {
  file: File;
  latestFirst: PartsDone[];
}

const NOT_BEGUN = { quick: [], answers: [], cancelled: false };

/** As a file, since arguments are compared by value on every render and these can be megabytes. */
const useJoined = (parts: readonly RunPart<unknown>[], name: string) =>
  useMemo(
    () =>
      new File(
        parts.map(({ kept }) => kept),
        name,
      ),
    [parts],
  );

/**
 * Works through a file part by part: for AISs under every measure, and then for the answer.
 * What is done outlasts a cancel, another view and other settings.
 */
export function useRun(opened: Opened, page: ViewProps, understood: boolean) {
  const [kept, setKept] = useKept<Runs | null>("file.runs", null, "page");
  const [wantsAnswer, setWantsAnswer] = useKept("file.with-answer", true);
  const hasAnswer = !useSite().onlyAiss;
  const withAnswer = hasAnswer && wantsAnswer;
  const runs = kept?.file === opened.file ? kept : { file: opened.file, latestFirst: [] };
  const scoring = { opened, lang: page.settings.lang, table: page.settings.table };
  const job = keyOf(scoring);
  const run: PartsDone = runs.latestFirst.find((each) => each.job === job) ?? { job, ...NOT_BEGUN };
  const update = (change: Partial<PartsDone>) => {
    const others = runs.latestFirst.filter((each) => each !== run);
    setKept({ ...runs, latestFirst: [{ ...run, ...change }, ...others].slice(0, RUNS_KEPT) });
  };

  const answerParts = withAnswer ? run.answers : NOT_BEGUN.answers;
  const answers = useMemo(() => answerParts.flatMap((part: AnswerPart) => part.rows), [answerParts]);
  const rows = useMemo<FileRow[]>(
    () => run.quick.flatMap((part) => part.rows).map((row, place) => ({ ...row, ...answers[place], place })),
    [run.quick, answers],
  );
  const total = run.quick[0]?.total;
  const pass = rows.length === total ? "answers" : "quick";
  const finished = pass === "answers" && (!withAnswer || answers.length === total);
  const cancelled = run.cancelled && !finished;
  const running = understood && !finished && !cancelled;
  const done = pass === "quick" ? rows.length : answers.length;

  const model = pass === "answers" && page.language ? [`answer:${page.language}` as const] : [];
  const next = useCall(`file.${pass}`, running ? { ...scoring, start: done } : null, {
    ...READING,
    needs: [...READING.needs, ...page.needs, ...model],
  });
  const arrived = running && !next.pending ? next.value : undefined;
  useLayoutEffect(() => {
    if (arrived) update({ [pass]: [...run[pass], arrived] });
  }, [arrived]);

  const [quickFile, answersFile] = [
    useJoined(run.quick, "quick.jsonl"),
    useJoined(answerParts, "answers.jsonl"),
  ];
  return {
    job,
    rows,
    answered: answers.length,
    kept: { opened, quick: quickFile, answers: answers.length > 0 ? answersFile : null },
    pass,
    done,
    total,
    running,
    finished,
    cancelled,
    stopped: finished || cancelled || next.failure !== undefined,
    next,
    hasAnswer,
    withAnswer,
    setWantsAnswer,
    setCancelled: (to: boolean) => update({ cancelled: to }),
  };
}

export type RunState = ReturnType<typeof useRun>;
