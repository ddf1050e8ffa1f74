import type { ComponentChildren } from "preact";
import { Side, type SideName } from "../ui";

/** One of the page's own sentences, with each T and H drawn in its colour. Not for users' text. */
export function Prose({ children }: { children: string }): ComponentChildren {
  return children
    .split(/\b([TH])\b/)
    .map((piece, index) => (index % 2 ? <Side key={index} of={piece.toLowerCase() as SideName} /> : piece));
}
