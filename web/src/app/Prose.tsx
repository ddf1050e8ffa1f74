import type { ComponentChildren } from "preact";
import type { Side } from "../bridge";
import { SideLetter } from "../ui";

// Not \b, which would find an H in "Há".
const SIDE = /(?<!\p{L})([TH])(?!\p{L})/u;

/** One of the page's own sentences, with each T and H drawn in its colour. Not for users' text. */
export function Prose({ children }: { children: string }): ComponentChildren {
  return children
    .split(SIDE)
    .map((piece, index) => (index % 2 ? <SideLetter key={index} of={piece.toLowerCase() as Side} /> : piece));
}

/** For the `<b>` of a message. */
export const bold = (text: ComponentChildren) => <strong>{text}</strong>;
