import type { Edge, RankedWord } from "../../bridge";

/** Where ordered words go in a drawing. */

export const linksFrom = (links: Edge[], word: string) => links.filter(({ specific }) => specific === word);

/** The links that agree with the order. A few may not, since the order weighs all of a word's links. */
export function rising(words: RankedWord[], links: Edge[]): Edge[] {
  const place = new Map(words.map(({ word }, index) => [word, index]));
  return links.filter(({ specific, general }) => (place.get(general) ?? 0) < (place.get(specific) ?? 0));
}

/** Rows of words, each word below those that it rises to, and as nearly under them as its row allows. */
export function levels(words: RankedWord[], links: Edge[]): string[][] {
  const upward = rising(words, links);
  const above = new Map(
    words.map(({ word }) => [word, linksFrom(upward, word).map(({ general }) => general)]),
  );
  const rows: string[][] = [];
  const depth = new Map<string, number>();
  for (const [word, generals] of above) {
    const level = 1 + Math.max(-1, ...generals.map((general) => depth.get(general) ?? 0));
    depth.set(word, level);
    rows[level] = [...(rows[level] ?? []), word];
  }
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
