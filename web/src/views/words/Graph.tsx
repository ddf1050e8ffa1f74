import { useMemo, useState } from "preact/hooks";
import type { WordOrder } from "../../bridge";
import { useWords } from "../../i18n/messages/words";
import { Checkbox } from "../../ui";
import { Branches } from "./Branches";
import { Layers } from "./Layers";
import { levels, linksFrom, rising } from "./order";

const [MOST_DRAWN, MOST_LAYERS, IN_ONE_COLUMN] = [600, 12, 40];

export interface Shown {
  word: string | null;
  /** Every link, and not only each word's strongest. */
  all: boolean;
}

interface GraphProps {
  order: WordOrder;
  lang: string;
  shown: Shown;
  onChange: (shown: Shown) => void;
}

/** In layers where they fit the width, and otherwise as a tree. */
export function Graph({ order: { words, links }, lang, shown, onChange }: GraphProps) {
  const t = useWords();
  const strongest = useMemo(() => {
    const upward = rising(words, links);
    return words.flatMap(({ word }) => linksFrom(upward, word).slice(0, 1));
  }, [words, links]);
  const canDrawAll = strongest.length < links.length && links.length <= MOST_DRAWN;
  const drawn = shown.all && canDrawAll ? links : strongest;
  const rows = useMemo(() => levels(words, drawn), [words, drawn]);
  const [tooWide, setTooWide] = useState<typeof rows>();
  const layered = tooWide !== rows && (rows.length <= MOST_LAYERS || drawn === links);

  const current = words.find(({ word }) => word === shown.word)?.word;
  const own = links.filter(({ specific, general }) => specific === current || general === current);
  const near = new Set(own.flatMap(({ specific, general }) => [specific, general]));
  const chip = (word: string) => (
    <button
      key={word}
      type="button"
      lang={lang}
      value={word}
      class={near.has(word) ? "near" : undefined}
      aria-pressed={word === current}
      onClick={() => onChange({ ...shown, word: word === current ? null : word })}
    >
      {word}
    </button>
  );
  const describe = (word: string) => {
    const above = linksFrom(own, word).map(({ general, strength }) => `${general} (${t.score(strength, 2)})`);
    const below = own.filter(({ general }) => general === word).map(({ specific }) => specific);
    return [
      t(above.length ? "pointsTo" : "pointsToNone", { word, words: t.list(above) }),
      t(below.length ? "pointedAt" : "pointedAtByNone", { words: t.list(below) }),
    ].join(" ");
  };
  const roots = words.map(({ word }) => word).filter((word) => !linksFrom(strongest, word).length);
  const whole = (layered ? drawn : strongest).length === links.length;

  return (
    <figure class="stack-tight">
      <div class={words.length > IN_ONE_COLUMN ? "word-graph long" : "word-graph"} data-testid="word-graph">
        {layered ? (
          <Layers {...{ rows, drawn, own, chip }} onOverflow={() => setTooWide(rows)} />
        ) : (
          <Branches words={roots} {...{ strongest, chip }} />
        )}
      </div>
      {canDrawAll && (layered || shown.all) && (
        <div class="screen-only">
          <Checkbox
            label={t("drawAll", { links: links.length })}
            checked={shown.all}
            onChange={(all) => onChange({ ...shown, all })}
          />
        </div>
      )}
      <figcaption>
        {t(whole ? "arrows" : "arrowsStrongest")} {!layered && t("boxes")}{" "}
        <span aria-live="polite">
          {current ? describe(current) : <span class="screen-only">{t("hint")}</span>}
        </span>
      </figcaption>
    </figure>
  );
}
