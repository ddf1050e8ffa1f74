import { useCall } from "../runtime";
import { useKept } from "../ui";

export type Role = "text" | "hypothesis" | "label";

/** What the user has said of a file: `broadly.files.Choices`. Columns are numbers from 1. */
export interface Choices extends Partial<Record<Role, string>> {
  header?: boolean;
  sheet?: string;
  labels?: Record<string, string>;
}

export interface Opened {
  file: File;
  choices: Choices;
}

/** `broadly.files.Note`. The kinds are listed in docs/library.md. */
export interface Note {
  kind: string;
  message: string;
}

/** What the reader made of it: `bridge.pair_files.describe`. */
export interface Description {
  /** Why the sentences' columns must be picked, if they must. */
  problem: string | null;
  count: number;
  /** The code of the language that the pairs are plainly in. */
  language?: string | null;
  titles: string[];
  preview: string[][];
  columns: Partial<Record<Role, number>>;
  /** Null for JSON and XML, whose fields always have names. */
  header: boolean | null;
  sheets: string[];
  sheet: string | null;
  labels: { spelling: string; meaning: string | null }[];
  notes: Note[];
}

/** The file that “Run a file” and “Write a measure” share. */
export const useLoadedFile = () => useKept<Opened | null>("loaded-file", null);

/** Files are read in the second Python, so that a large one never holds up the pair on screen. */
export const READING = { needs: ["readers" as const], background: true };

export function useDescription(opened: Opened | null) {
  const call = useCall<Description>("pair_files.describe", opened && { opened }, READING);
  const settled = opened && !call.pending ? call.value : undefined;
  const hasColumns = settled?.problem === null;
  return { call, hasColumns, understood: hasColumns && settled.labels.every(({ meaning }) => meaning) };
}
