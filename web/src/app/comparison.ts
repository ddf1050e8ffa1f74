/** What Python sends about a pair: the JSON of `broadly.Comparison`, as `bridge.pair.score` trims it. */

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
