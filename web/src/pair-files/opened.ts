import type { Opened } from "../bridge";
import { useCall } from "../runtime";
import { useKept } from "../ui";

/** The file that “Run a file” and “Write a measure” share. */
export const useLoadedFile = () => useKept<Opened | null>("loaded-file", null);

/** Files are read in the second Python, so that a large one never holds up the pair on screen. */
export const READING = { needs: ["readers" as const], background: true };

export function useDescription(opened: Opened | null) {
  const call = useCall("pair_files.describe", opened && { opened }, READING);
  const settled = opened && !call.pending ? call.value : undefined;
  const hasColumns = settled?.problem === null;
  return { call, hasColumns, understood: settled?.understood ?? false };
}
