import { useEffect } from "preact/hooks";
import type { LabelledPair, LabelsFile, ReadingRemarks } from "../../bridge";
import { kept } from "../../runtime";
import { useKept } from "../../ui";

export interface LabelWork {
  labels: LabelsFile;
  /** The index of the pair on screen. */
  place: number;
  /** Whether the labels have changed since they were last saved as a file. */
  unsaved: boolean;
  /** Work stored by an earlier release has none. */
  reading?: ReadingRemarks;
}

// The version is part of the key, so that another release's work is neither misread nor overwritten.
const KEY = "labels-1";

const warnOnLeaving = (event: Event) => event.preventDefault();

/** The work in hand. `kept` is false when the browser would not store it for good. */
export function useWork() {
  const [stored, update] = useKept<LabelWork | null>(KEY, null, "browser");
  const work = stored?.labels?.pairs?.[stored.place] ? stored : null;
  const refused = kept.refused(KEY);
  // The warning outlasts the view, as the labels do.
  useEffect(() => {
    if (refused && work?.unsaved) addEventListener("beforeunload", warnOnLeaving);
    else removeEventListener("beforeunload", warnOnLeaving);
  }, [refused, work?.unsaved]);
  return { work, kept: !refused, update };
}

/** The first unlabelled pair from `start` on, going round at the end; -1 if there is none. */
export function nextUnlabelled(pairs: readonly LabelledPair[], start: number): number {
  const later = pairs.findIndex(({ label }, index) => index >= start && !label);
  return later >= 0 ? later : pairs.findIndex(({ label }) => !label);
}

export function withLabel(work: LabelWork, label: string): LabelWork {
  const { labels, place } = work;
  const pairs = labels.pairs.map((pair, index) => (index === place ? { ...pair, label } : pair));
  const next = nextUnlabelled(pairs, place);
  return { ...work, labels: { ...labels, pairs }, place: next >= 0 ? next : place, unsaved: true };
}
