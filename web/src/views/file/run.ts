import type { QuickRow, RowAnswer } from "../../bridge";

export interface FileRow extends QuickRow, Partial<RowAnswer> {
  place: number;
}

const NAMES: Record<string, string> = {
  h_more_general: "H more general",
  t_more_general: "T more general",
  "non-entailment": "No entailment",
  none: "No verdict",
};

/** A relation, label or class as the page writes it. */
export const named = (code: string) => NAMES[code] ?? code.charAt(0).toUpperCase() + code.slice(1);

/** The name of AISs under these settings, among `VARIANTS`. */
export const variantOf = ({ measure, terms }: { measure: string; terms: string }) =>
  `aiss:${measure}:${terms}`;
