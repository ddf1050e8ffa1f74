import type { Pair } from "../bridge";

export const FIELD = { t: "text", h: "hypothesis" } as const;

export const samePair = (a: Pair, b: Pair) => a.text === b.text && a.hypothesis === b.hypothesis;
