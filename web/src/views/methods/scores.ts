/** What `bridge.methods` sends. */

export interface Method {
  name: string;
  title: string;
  formula: string;
  citation: string;
  kind: "asymmetric" | "divergence" | "symmetric" | "entailment";
  threshold?: number;
  /** Null where the method is undefined. */
  t_h: number | null;
  h_t: number | null;
  more_general: "t" | "h" | "tie" | null;
  entails: boolean | null;
}

export type Vector = [term: string, weight: number][];

export interface Scores {
  methods: Method[];
  t: Vector;
  h: Vector;
}
