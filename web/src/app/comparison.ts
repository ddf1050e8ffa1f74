/** What `bridge.pair.score` says about a pair. */
import type { SideName } from "../ui";

export interface Pair {
  text: string;
  hypothesis: string;
}

/** Offsets count code points. */
export interface Span {
  text: string;
  start: number;
  end: number;
}

export type Relation = "h_more_general" | "t_more_general" | "equivalent" | "contradiction" | "neither";
export type Terms = "units" | "words";

export interface Word extends Span {
  bits: number;
  left_over: boolean;
  link: "same" | "synonym" | "kind-of" | "within" | "opposite" | "associated" | null;
  supplier: Span | null;
  /** The negation, quantifier or hedge that turns it round; it may be the word itself. */
  reversed_by: Span | null;
  /** Whose residual its bits are part of. */
  counts_for: "own" | "other" | "both";
}

export interface Claim {
  residual: number;
  words: Word[];
}

export interface Conflict extends Record<SideName, Span | null> {
  kind: "negation" | "antonym" | "number" | "roles";
}

export interface Answer extends Record<SideName, Claim> {
  relation: Relation;
  margin: number;
  certainty: "clear" | "lean";
  conflicts: Conflict[];
}

export interface Verdict {
  t_h: number;
  h_t: number;
  more_general: SideName | "tie";
}

/** The pair read as words or as units. A term in no document is one that the table lacks. */
export interface Reading extends Record<SideName, [term: string, documents: number][]> {
  /** By measure; null when one side has no known term. */
  verdicts: Record<string, Verdict> | null;
}

export interface Result extends Pair {
  /** The id of the table that scored it. */
  table: string;
  answer: Answer;
  readings: Record<Terms, Reading>;
  /** The code of another language, when the text plainly belongs to it. */
  looks_like: string | null;
}

export const SIDES = ["t", "h"] as const;
export const FIELD = { t: "text", h: "hypothesis" } as const;
export const OTHER = { t: "h", h: "t" } as const;

/** The word of the other sentence that `word` is a kind of. */
export const broaderThan = (word: Span, other: Claim) =>
  other.words.find(({ link, supplier }) => link === "kind-of" && supplier?.start === word.start);

export const samePair = (a: Pair, b: Pair) => a.text === b.text && a.hypothesis === b.hypothesis;
