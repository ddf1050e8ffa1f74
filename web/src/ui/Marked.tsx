import type { ComponentChildren } from "preact";
import type { Side } from "../bridge";

/** Offsets count code points, as Python does. */
export interface Mark {
  start: number;
  end: number;
  kind?: "conflict";
}

interface MarkedProps {
  text: string;
  marks: readonly Mark[];
  side?: Side;
  lang?: string;
}

/** A sentence with some spans highlighted. Of two that overlap, the one that starts first is kept. */
export function Marked({ text, marks, side, lang }: MarkedProps) {
  const characters = Array.from(text);
  const pieces: ComponentChildren[] = [];
  let done = 0;
  for (const { start, end, kind } of marks.toSorted((a, b) => a.start - b.start)) {
    if (start < done) continue;
    pieces.push(characters.slice(done, start).join(""));
    pieces.push(<mark class={kind}>{characters.slice(start, end).join("")}</mark>);
    done = end;
  }
  return (
    <span class={side ? `marked side-${side}` : "marked"} lang={lang}>
      {pieces}
      {characters.slice(done).join("")}
    </span>
  );
}
