import { useId, useState } from "preact/hooks";
import { type BySide, SIDES, type Side } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { SideLetter } from "../../ui";
import { Curves, curve, LINKS_DRAWN, ROW } from "./Curves";
import type { DrawingProps } from "./choice";

/** About that of a picture, whose strokes a slide program would otherwise stretch. */
const WIDTH = 500;
const COLOURS = { t: "var(--t-fill)", h: "var(--h-fill)" };

interface LinksProps extends DrawingProps {
  /** Ahead of `figures`, so that a box answers its click at once. */
  off: BySide<string[]>;
  onSwitch: (side: Side, term: string, on: boolean) => void;
}

/** The paper's figures 1 and 2: each term of T linked to each term of H. */
export function Links({ figures, links, chosen, lang, off, onChoose, onSwitch }: LinksProps) {
  const t = useWhy();
  const id = useId();
  const [hovered, setHovered] = useState<{ side: Side; index: number } | null>(null);
  const lengths = { t: figures.t.terms.length, h: figures.h.terms.length };
  const wanted = hovered ? links.filter((link) => link[hovered.side] === hovered.index) : links;
  const drawn = wanted.slice(0, LINKS_DRAWN);
  const height = Math.max(lengths.t, lengths.h) * ROW;

  const list = (side: Side) => (
    <fieldset
      key={side}
      class={`why-terms side-${side}`}
      aria-label={t("links.terms", { side: side.toUpperCase() })}
    >
      {figures[side].terms.map(({ term, on }, index) => (
        <div key={term} class={on ? "why-term" : "why-term off"} style={{ height: `${ROW}px` }}>
          <label class="why-switch">
            <input
              type="checkbox"
              aria-label={t("links.count", { term, side: side.toUpperCase() })}
              checked={!off[side].includes(term)}
              onChange={(event) => onSwitch(side, term, event.currentTarget.checked)}
            />
          </label>
          <label
            class="why-word"
            title={term}
            onPointerEnter={({ pointerType }) => pointerType === "mouse" && setHovered({ side, index })}
            onPointerLeave={() => setHovered(null)}
          >
            <input
              type="radio"
              name={id + side}
              checked={chosen[side] === index}
              onChange={() => onChoose({ ...chosen, [side]: index })}
            />
            <span lang={lang}>{term}</span>
          </label>
        </div>
      ))}
    </fieldset>
  );

  return (
    <figure class="stack-tight" data-testid="links">
      <div class="why-links">
        {SIDES.map((side) => (
          <span key={side} class={`why-heading side-${side}`} aria-hidden="true">
            <SideLetter of={side} />
          </span>
        ))}
        {SIDES.map(list)}
        <svg viewBox={`0 0 ${WIDTH} ${height}`} height={height} preserveAspectRatio="none" aria-hidden="true">
          <Curves
            links={drawn}
            strongest={links[0]?.share ?? 1}
            {...{ lengths }}
            width={WIDTH}
            colours={COLOURS}
          />
          <path class="why-chosen-link" d={curve(chosen, lengths, WIDTH)} />
          {drawn.toReversed().map((link) => (
            // biome-ignore lint/a11y/noStaticElementInteractions: the terms on either side do the same by keyboard
            <path
              key={`${link.t} ${link.h}`}
              class="why-target screen-only"
              d={curve(link, lengths, WIDTH)}
              onClick={() => onChoose(link)}
            />
          ))}
        </svg>
      </div>
      <figcaption>
        {t("links.caption")} <span class="screen-only">{t("links.hint")}</span>{" "}
        {links.length > LINKS_DRAWN && t("links.strongest", { drawn: LINKS_DRAWN, all: links.length })}
      </figcaption>
    </figure>
  );
}
