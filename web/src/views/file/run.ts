/** What `bridge.file.run` returns. */
export interface Part {
  rows: Row[];
  csv: string;
  scored: string;
  /** The rows of the whole file. */
  total: number;
}

export interface Row {
  id: string;
  line: number;
  text: string;
  hypothesis: string;
  label: string | null;
  reverse: string | null;
  error: string | null;
  answer: string | null;
  certainty: "clear" | "lean" | null;
  margin: number | null;
  aiss_more_general: "h" | "t" | "tie" | null;
  agrees: boolean | null;
}

export interface Task {
  name: string;
  title: string;
  about: string;
  pairs: number;
  systems: Record<string, SystemResult>;
}

export interface SystemResult {
  title: string;
  baseline: boolean;
  accuracy: number;
  interval: [number, number];
  /** By the right class, then the given one. */
  confusion: Record<string, Record<string, number>>;
  classes: Record<string, { precision: number; recall: number; f: number }>;
}

export const RELATIONS = ["h_more_general", "t_more_general", "equivalent", "contradiction", "neither"];

const NAMES: Record<string, string> = {
  h_more_general: "H more general",
  t_more_general: "T more general",
  "non-entailment": "No entailment",
  none: "No verdict",
};

/** A relation, label or class as the page writes it. */
export const named = (code: string) => NAMES[code] ?? code.charAt(0).toUpperCase() + code.slice(1);

/** A row's label, as a relation where the file says enough for that. */
export function labelOf({ label, reverse }: Row): string | null {
  if (label === "entailment" && reverse) return named(reverse === label ? "equivalent" : "h_more_general");
  if (label === "neutral" && reverse) return named(reverse === "entailment" ? "t_more_general" : "neither");
  return label && named(label);
}
