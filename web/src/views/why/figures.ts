/** The few rules that all drawings of a verdict's shares have in common. */
import type { BySide, ShareFigures, Side } from "../../bridge";
import type { Formats } from "../../i18n";

/** A pair of terms, by their places in the two lists. */
export interface PairShare extends BySide<number> {
  share: number;
}

export function switched(off: BySide<string[]>, side: Side, term: string, on: boolean): BySide<string[]> {
  const others = off[side].filter((other) => other !== term);
  return { ...off, [side]: on ? others : [...others, term] };
}

export const sideOf = (share: number): Side => (share > 0 ? "h" : "t");

/** The pairs that have a share, the strongest first. */
export function linksOf({ shares }: ShareFigures): PairShare[] {
  return shares
    .flatMap((row, t) => row.flatMap((share, h) => (share ? [{ t, h, share }] : [])))
    .sort((a, b) => Math.abs(b.share) - Math.abs(a.share));
}

/** From 0 to 1, for colour and thickness. The root keeps small shares in sight beside large ones. */
export const strength = (share: number, strongest: number) => Math.sqrt(Math.abs(share / (strongest || 1)));

/** The power of ten in which the strongest share is a whole number of two digits, to fit a cell. */
export function cellScale(t: Formats, strongest: number) {
  const power = strongest ? Math.floor(Math.log10(Math.abs(strongest))) - 1 : 0;
  const format = (share: number) => {
    const units = Math.round(Math.abs(share) / 10 ** power);
    return units ? `${share > 0 ? "+" : "−"}${units}` : "0";
  };
  return { unit: t.decimal(10 ** power, Math.max(0, -power)), format };
}
