import type { Side } from "../bridge";

/** The letter T or H in its sentence's colour, for use in prose and tables. */
export function SideLetter({ of }: { of: Side }) {
  return <span class={`side side-${of}`}>{of.toUpperCase()}</span>;
}
