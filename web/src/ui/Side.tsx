export type SideName = "t" | "h";

/** The letter T or H in its sentence's colour, for use in prose and tables. */
export function Side({ of }: { of: SideName }) {
  return <span class={`side side-${of}`}>{of.toUpperCase()}</span>;
}
