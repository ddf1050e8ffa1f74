import type { BySide } from "../../bridge";
import { type PairShare, sideOf, strength } from "./figures";

export const ROW = 32;
export const LINKS_DRAWN = 40;

/** The height of a term's row. The shorter list stands beside the middle of the longer. */
export function rowMiddle(index: number, count: number, lengths: BySide<number>): number {
  return (index + 0.5 + (Math.max(lengths.t, lengths.h) - count) / 2) * ROW;
}

export function curve({ t, h }: BySide<number>, lengths: BySide<number>, width: number): string {
  const [from, to] = [rowMiddle(t, lengths.t, lengths), rowMiddle(h, lengths.h, lengths)];
  return `M0 ${from}C${width / 2} ${from} ${width / 2} ${to} ${width} ${to}`;
}

interface CurvesProps {
  links: PairShare[];
  strongest: number;
  lengths: BySide<number>;
  width: number;
  colours: BySide<string>;
}

export function Curves({ links, strongest, lengths, width, colours }: CurvesProps) {
  return (
    <g fill="none">
      {links.toReversed().map((link) => (
        <path
          key={`${link.t} ${link.h}`}
          d={curve(link, lengths, width)}
          stroke={colours[sideOf(link.share)]}
          stroke-width={0.75 + 6 * Math.abs(link.share / strongest)}
          stroke-opacity={0.25 + 0.65 * strength(link.share, strongest)}
          vector-effect="non-scaling-stroke"
        />
      ))}
    </g>
  );
}
