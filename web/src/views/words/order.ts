/** What `bridge.words` sends, and where its words go in a drawing. */

export interface Ordering {
  name: string;
  title: string;
  rule: string;
  citation: string;
  score: string;
  threshold: number | null;
}

export interface RankedWord {
  word: string;
  rank: number;
  generality: number;
  frequency: number;
}

export interface Link {
  specific: string;
  general: string;
  strength: number;
}

export interface Order {
  method: string;
  /** The most general first. */
  words: RankedWord[];
  /** The strongest first. */
  links: Link[];
  unlinked: string[];
  unknown: string[];
}

export const linksFrom = (links: Link[], word: string) => links.filter(({ specific }) => specific === word);

/** Rows of words, each word below those it points to and as nearly under them as its row allows. */
export function levels(words: RankedWord[], links: Link[]): string[][] {
  const above = new Map(
    words.map(({ word }) => [word, linksFrom(links, word).map(({ general }) => general)]),
  );
  const depths = new Map<string, number>();
  const depth = (word: string): number => {
    if (!depths.has(word)) {
      depths.set(word, -1); // χ² links can run in a circle, which is cut here
      depths.set(word, 1 + Math.max(-1, ...(above.get(word) ?? []).map(depth)));
    }
    return depths.get(word) ?? 0;
  };
  const rows: string[][] = [];
  for (const { word } of words) rows[depth(word)] = [...(rows[depth(word)] ?? []), word];
  const across = new Map<string, number>();
  const pull = (word: string) => {
    const places = (above.get(word) ?? []).flatMap((general) => across.get(general) ?? []);
    return places.reduce((sum, place) => sum + place, 0) / (places.length || 1);
  };
  return rows.map((row) => {
    const arranged = row.toSorted((a, b) => pull(a) - pull(b));
    for (const [place, word] of arranged.entries()) across.set(word, (place + 0.5) / row.length);
    return arranged;
  });
}
