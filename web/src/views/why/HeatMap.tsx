import { useMemo, useRef } from "preact/hooks";
import type { BySide, ShareFigures } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { SideLetter } from "../../ui";
import type { DrawingProps } from "./choice";
import { cellScale, sideOf, strength } from "./figures";
import { LETTERS } from "./wording";

type GridPlace = BySide<number>;

/** With so few columns, or so few letters, a heading need not stand on end. */
const FEW_COLUMNS = 5;
const FITS_A_CELL = 3;

const MOVES: Record<string, (from: GridPlace) => GridPlace> = {
  ArrowUp: ({ t, h }) => ({ t: t - 1, h }),
  ArrowDown: ({ t, h }) => ({ t: t + 1, h }),
  ArrowLeft: ({ t, h }) => ({ t, h: h - 1 }),
  ArrowRight: ({ t, h }) => ({ t, h: h + 1 }),
  Home: ({ t }) => ({ t, h: 0 }),
};

/** Each pair's share of the verdict, as a grid that the arrow keys walk. */
export function HeatMap({ figures, links, chosen, lang, onChoose }: DrawingProps) {
  const say = useWhy();
  const body = useRef<HTMLTableSectionElement>(null);
  const strongest = links[0]?.share ?? 0;
  const { unit, format } = cellScale(say, strongest);
  const partial = figures.t.terms.length < figures.t.known || figures.h.terms.length < figures.h.known;

  const choose = ({ target }: Event) => {
    const { t, h } = (target as HTMLElement).dataset;
    if (t && h) onChoose({ t: Number(t), h: Number(h) });
  };
  const move = (event: KeyboardEvent) => {
    const to =
      event.key === "End" ? { ...chosen, h: figures.h.terms.length - 1 } : MOVES[event.key]?.(chosen);
    if (!to || event.altKey || event.metaKey) return;
    event.preventDefault();
    body.current?.querySelector<HTMLElement>(`[data-t="${to.t}"][data-h="${to.h}"]`)?.focus();
  };

  return (
    <figure class="stack-tight" data-testid="heat-map">
      <div class={figures.h.terms.length <= FEW_COLUMNS ? "why-heat roomy" : "why-heat"}>
        <table
          // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: ARIA's own pattern for a data grid
          role="grid"
          aria-label={say("heat.title")}
          onClick={choose}
          onFocusIn={choose}
          onKeyDown={move}
        >
          <thead>
            <tr>
              <th scope="col" class="why-corner">
                <SideLetter of="t" /> ↓ <SideLetter of="h" /> →
              </th>
              {figures.h.terms.map(({ term, on }, h) => (
                <th key={term} scope="col" class={headingClass("h", on, h === chosen.h)}>
                  <span lang={lang} class={term.length <= FITS_A_CELL ? "level" : undefined}>
                    {term}
                  </span>
                </th>
              ))}
              <th scope="col">
                <span>{say("heat.sum")}</span>
              </th>
            </tr>
          </thead>
          <tbody ref={body}>
            {figures.t.terms.map(({ term }, t) => (
              <HeatRow
                key={term}
                {...{ figures, strongest, lang, t }}
                chosen={t === chosen.t ? chosen.h : null}
              />
            ))}
          </tbody>
          <tfoot>
            <tr>
              <th scope="row">{say("heat.sum")}</th>
              {figures.h.terms.map(({ term, total }) => (
                <td key={term}>{format(total)}</td>
              ))}
              <td>
                <strong>{format(figures.now?.difference ?? 0)}</strong>
              </td>
            </tr>
          </tfoot>
        </table>
      </div>
      <figcaption>
        {say.rich("heat.caption", { unit, ...LETTERS })} {partial && say("heat.partial")}{" "}
        <span class="screen-only">{say("heat.hint")}</span>
      </figcaption>
    </figure>
  );
}

const headingClass = (side: string, on: boolean, chosen: boolean) =>
  `side-${side}${on ? "" : " off"}${chosen ? " chosen" : ""}`;

interface HeatRowProps {
  figures: ShareFigures;
  strongest: number;
  lang: string;
  t: number;
  /** The chosen column, if the chosen cell is in this row. */
  chosen: number | null;
}

/** Remembered, so that a step through ten thousand cells redraws only two rows. */
function HeatRow({ figures, strongest, lang, t, chosen }: HeatRowProps) {
  const say = useWhy();
  return useMemo(() => {
    const { term, on, total } = figures.t.terms[t] ?? { term: "", on: true, total: 0 };
    const { format } = cellScale(say, strongest);
    return (
      <tr>
        <th scope="row" class={headingClass("t", on, chosen !== null)}>
          <span lang={lang}>{term}</span>
        </th>
        {figures.shares[t]?.map((share, h) => (
          // biome-ignore lint/a11y/useAriaPropsSupportedByRole: in a grid, a td is a gridcell
          <td
            key={h}
            class={share === null ? "uncounted" : `side-${sideOf(share)}`}
            style={{ "--strength": strength(share ?? 0, strongest) }}
            data-t={t}
            data-h={h}
            tabIndex={h === chosen ? 0 : -1}
            aria-selected={h === chosen}
            aria-label={share === null ? say("heat.uncounted") : undefined}
          >
            {share === null ? "" : format(share)}
          </td>
        ))}
        <td>{format(total)}</td>
      </tr>
    );
  }, [figures, lang, t, chosen, say]);
}
