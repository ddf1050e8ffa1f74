import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import type { BySide, ShareFigures, Side } from "../../bridge";
import { linksOf, type PairShare } from "./figures";

export interface DrawingProps {
  figures: ShareFigures;
  links: PairShare[];
  chosen: BySide<number>;
  lang: string;
  onChoose: (pair: BySide<number>) => void;
}

/** The pair that the user or else the link chose, while both its terms last; otherwise the strongest. */
export function useChoice(figures: ShareFigures, linkedT?: string, linkedH?: string) {
  const links = useMemo(() => linksOf(figures), [figures]);
  const [wanted, setWanted] = useState<BySide<string> | null>(null);
  useLayoutEffect(
    () => setWanted(linkedT && linkedH ? { t: linkedT, h: linkedH } : null),
    [linkedT, linkedH],
  );
  const place = (side: Side) => figures[side].terms.findIndex(({ term }) => term === wanted?.[side]);
  const names = ({ t, h }: BySide<number>) => ({
    t: figures.t.terms[t]?.term ?? "",
    h: figures.h.terms[h]?.term ?? "",
  });
  const found = { t: place("t"), h: place("h") };
  const { t, h } = found.t >= 0 && found.h >= 0 ? found : (links[0] ?? { t: 0, h: 0 });
  return {
    links,
    chosen: { t, h },
    terms: names({ t, h }),
    onChoose: (pair: BySide<number>) => setWanted(names(pair)),
  };
}
