import { useEffect } from "preact/hooks";
import { storage } from "../../runtime";
import { saveAs, useKept } from "../../ui";

export const CATEGORIES = [
  { label: "TEG", meaning: "H follows from T, and is more general" },
  { label: "TEnG", meaning: "H follows from T, but is no more general" },
  { label: "Other", meaning: "H does not follow from T, or you cannot tell" },
] as const;

export type Category = (typeof CATEGORIES)[number]["label"];

export interface LabelledPair {
  id: string;
  text: string;
  hypothesis: string;
  label: Category | null;
}

/** A labels file, as docs/labelling.md describes it. */
export interface Labels {
  format: "broadly-labels";
  version: 1;
  labeller: string;
  source: string;
  pairs: LabelledPair[];
}

export interface Work {
  labels: Labels;
  /** The index of the pair on screen. */
  place: number;
  /** Whether the labels have changed since they were last saved as a file. */
  unsaved: boolean;
}

// The version is part of the key, so that another release's work is neither misread nor overwritten.
const KEY = "labels-1";

function stored(): Work | null {
  const work = storage.get(KEY) as Work | null;
  return work?.labels?.pairs?.[work.place] ? work : null;
}

const warnOnLeaving = (event: Event) => event.preventDefault();

/** The work in hand. `kept` is false when the browser would not store it. */
export function useWork() {
  const [state, setState] = useKept<{ work: Work | null; kept: boolean } | null>("labelling", null);
  // Another tab may have gone on with the same work, which a stale copy here would overwrite.
  useEffect(() => {
    const refresh = () => setState((now) => (now?.kept === false ? now : { work: stored(), kept: true }));
    refresh();
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);

  const update = (change: (work: Work | null) => Work | null) =>
    setState((now) => {
      const work = change(now?.work ?? null);
      const kept = storage.set(KEY, work) || !work;
      if (!kept && work?.unsaved) addEventListener("beforeunload", warnOnLeaving);
      else removeEventListener("beforeunload", warnOnLeaving);
      return { work, kept };
    });
  return { work: state ? state.work : stored(), kept: state?.kept ?? true, update };
}

/** The first unlabelled pair from `start` on, going round at the end; -1 if there is none. */
export function nextUnlabelled(pairs: readonly LabelledPair[], start: number): number {
  const later = pairs.findIndex(({ label }, index) => index >= start && !label);
  return later >= 0 ? later : pairs.findIndex(({ label }) => !label);
}

export function withLabel({ labels, place }: Work, label: Category): Work {
  const pairs = labels.pairs.map((pair, index) => (index === place ? { ...pair, label } : pair));
  const next = nextUnlabelled(pairs, place);
  return { labels: { ...labels, pairs }, place: next >= 0 ? next : place, unsaved: true };
}

export function saveLabels(labels: Labels): void {
  const name = labels.labeller.trim().replace(/[^\p{L}\p{N}]+/gu, "-");
  saveAs(`labels${name && "-"}${name}.json`, `${JSON.stringify(labels, null, 1)}\n`, "application/json");
}
