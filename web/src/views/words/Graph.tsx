import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import { Checkbox, formatScore } from "../../ui";
import { type Link, levels, linksFrom, type Order, rising } from "./order";

const MOST_DRAWN = 600;

interface Box {
  x: number;
  top: number;
  bottom: number;
}

/** The browser lays the words out, and the links are then drawn between them. */
export function Graph({ order: { words, links }, lang }: { order: Order; lang: string }) {
  const [all, setAll] = useState(false);
  const [chosen, choose] = useState<string | null>(null);
  const [boxes, setBoxes] = useState(new Map<string, Box>());
  const frame = useRef<HTMLDivElement>(null);
  const strongest = useMemo(() => {
    const upward = rising(words, links);
    return words.flatMap(({ word }) => linksFrom(upward, word).slice(0, 1));
  }, [words, links]);
  const canDrawAll = strongest.length < links.length && links.length <= MOST_DRAWN;
  const drawn = all && canDrawAll ? links : strongest;
  const rows = useMemo(() => levels(words, drawn), [words, drawn]);

  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => setBoxes(new Map(Array.from(element.querySelectorAll("button"), boxOf)));
    measure();
    element.parentElement?.scrollTo((element.offsetWidth - element.parentElement.offsetWidth) / 2, 0);
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows]);

  const current = chosen !== null && boxes.has(chosen) ? chosen : null;
  const own = links.filter(({ specific, general }) => specific === current || general === current);
  const near = new Set(own.flatMap(({ specific, general }) => [specific, general]));
  const path = (link: Link) => {
    const [from, to] = [boxes.get(link.specific), boxes.get(link.general)];
    return from && to && <path key={`${link.specific}>${link.general}`} d={arrow(from, to)} />;
  };

  return (
    <figure class="stack-tight">
      <div class="word-graph-window">
        <div class="word-graph" ref={frame} data-testid="word-graph">
          <svg aria-hidden="true">
            <g class={current ? "faded" : undefined}>{drawn.map(path)}</g>
            <g class="chosen">{own.map(path)}</g>
          </svg>
          {rows.map((row) => (
            <div key={row[0]} lang={lang}>
              {row.map((word) => (
                <button
                  key={word}
                  type="button"
                  value={word}
                  class={near.has(word) ? "near" : undefined}
                  aria-pressed={word === current}
                  onClick={() => choose(word === current ? null : word)}
                >
                  {word}
                </button>
              ))}
            </div>
          ))}
        </div>
      </div>
      {canDrawAll && <Checkbox label={`Draw all ${links.length} links`} checked={all} onChange={setAll} />}
      <figcaption aria-live="polite">
        {current
          ? describe(current, own)
          : `Arrows point to more general words${drawn.length < links.length ? ", and each word’s strongest is drawn" : ""}. Choose a word to see all its links.`}
      </figcaption>
    </figure>
  );
}

function boxOf({
  value,
  offsetLeft,
  offsetTop,
  offsetWidth,
  offsetHeight,
}: HTMLButtonElement): [string, Box] {
  return [value, { x: offsetLeft + offsetWidth / 2, top: offsetTop, bottom: offsetTop + offsetHeight }];
}

/** A curve and its head. It runs upward, except to a word that the layout could not put above. */
function arrow(from: Box, to: Box): string {
  const rises = to.bottom < from.top;
  const start = to.top > from.bottom ? from.bottom : from.top;
  const [end, back] = rises ? [to.bottom + 1, 1] : [to.top - 1, -1];
  const bend = Math.max(22, Math.abs(start - end) / 2);
  const leave = start === from.top ? start - bend : start + bend;
  const head = `m-3.5 ${6 * back}l3.5 ${-6 * back}l3.5 ${6 * back}`;
  return `M${from.x} ${start}C${from.x} ${leave} ${to.x} ${end + bend * back} ${to.x} ${end}${head}`;
}

function describe(word: string, links: Link[]): string {
  const above = linksFrom(links, word).map(
    ({ general, strength }) => `${general} (${formatScore(strength, 2)})`,
  );
  const below = links.filter(({ general }) => general === word).map(({ specific }) => specific);
  return `“${word}” points to ${above.join(", ") || "no word"}. Pointing to it: ${below.join(", ") || "none"}.`;
}
