import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { formatCount, formatScore, plural, type SideName } from "../../ui";

/** Row and column of the table of counts. */
type Cell = [number, number];

interface Piece {
  text: string;
  /** None for a sign, one for a frequency, two for a probability. */
  counts: { cell: Cell; count: number }[];
}

interface Direction {
  pieces: Piece[];
  value: number;
}

/** What `bridge.working.working` says about a pair of terms. */
export interface Working {
  t: string;
  h: string;
  cells: number[][];
  t_h: Direction;
  h_t: Direction;
  measure: { citation: string; note: string };
}

export function TermName({ side, lang, children }: { side: SideName; lang: string; children: string }) {
  return (
    <b class={`working-term side-${side}`} lang={lang}>
      “{children}”
    </b>
  );
}

/** Pointing at a count lights it up both in the table and in the formulas. */
export function useLighting() {
  const [lit, setLit] = useState<string | null>(null);
  return (cell: Cell) => ({
    "data-lit": lit === cell.join() || undefined,
    onPointerEnter: () => setLit(cell.join()),
    onPointerLeave: () => setLit(null),
  });
}

interface WorkingProps {
  working: Working;
  lang: string;
  lighting: ReturnType<typeof useLighting>;
}

export function CountsTable({ working, lang, lighting }: WorkingProps) {
  const pieces = [...working.t_h.pieces, ...working.h_t.pieces];
  const used = new Set(pieces.flatMap(({ counts }) => counts.map(({ cell }) => cell.join())));
  const name = (side: SideName) => (
    <TermName side={side} lang={lang}>
      {working[side]}
    </TermName>
  );
  const headings = (side: SideName) => [<>with {name(side)}</>, <>without</>, <>all</>];
  const [both = 0, , withT = 0] = working.cells[0] ?? [];
  return (
    <div class="stack-tight">
      <table class="working-counts" data-testid="counts">
        <thead>
          <tr>
            <th scope="col">Documents</th>
            {headings("h").map((heading, column) => (
              <th key={column} scope="col" class="numeric">
                {heading}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {headings("t").map((heading, row) => (
            <tr key={row}>
              <th scope="row">{heading}</th>
              {working.cells[row]?.map((count, column) => (
                <td key={column} class="numeric" {...lighting([row, column])}>
                  {used.has([row, column].join()) ? (
                    <strong>{formatCount(count)}</strong>
                  ) : (
                    formatCount(count)
                  )}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="note">
        {name("t")} is in {plural(withT, "document")} and {name("h")} in{" "}
        {formatCount(working.cells[2]?.[0] ?? 0)}.{" "}
        {both ? `They meet in ${formatCount(both)}.` : "They never meet."}
      </p>
    </div>
  );
}

/** The measure both ways round, each in symbols and then in counts. */
export function Formulas({ working, lang, lighting }: WorkingProps) {
  const direction = (x: SideName, y: SideName, { pieces, value }: Direction) => (
    <div class="working-formula number" data-testid={`formula-${x}-${y}`} data-value={value}>
      <p class="note">
        How strongly{" "}
        <TermName side={y} lang={lang}>
          {working[y]}
        </TermName>{" "}
        points to{" "}
        <TermName side={x} lang={lang}>
          {working[x]}
        </TermName>
      </p>
      <p>
        <Symbols>{`AS(${x}‖${y}) = `}</Symbols>
        {pieces.map(({ text, counts }, index) => (
          <span key={index} class={counts.length ? "working-unbroken" : undefined}>
            <Symbols>{text}</Symbols>
          </span>
        ))}
      </p>
      <p>
        ={" "}
        {pieces.map((piece, index) => (
          <Filled key={index} {...{ piece, lighting }} squared={pieces[index + 1]?.text[0] === "²"} />
        ))}{" "}
        <span class="working-unbroken">
          = <strong>{formatScore(value)}</strong>
        </span>
      </p>
    </div>
  );
  return (
    <div class="working-formulas">
      {direction("t", "h", working.t_h)}
      {direction("h", "t", working.h_t)}
    </div>
  );
}

/** A formula, with t and h in their sentences' colours. */
export function Symbols({ children }: { children: string }): ComponentChildren {
  return children.split(/\b([th])\b/).map((part, index) =>
    index % 2 ? (
      <var key={index} class={`working-term side-${part}`}>
        {part}
      </var>
    ) : (
      part
    ),
  );
}

function Filled({
  piece,
  squared,
  lighting,
}: { piece: Piece; squared: boolean } & Pick<WorkingProps, "lighting">) {
  const [top, bottom] = piece.counts.map(({ cell, count }, index) => (
    <span key={index} {...lighting(cell)}>
      {count.toLocaleString("en")}
    </span>
  ));
  if (!bottom) return top ?? piece.text;
  return (
    <span class="working-unbroken">
      {squared && "("}
      <Fraction {...{ top, bottom }} />
      {squared && ")"}
    </span>
  );
}

export function Fraction({ top, bottom }: { top: ComponentChildren; bottom: ComponentChildren }) {
  return (
    <span class="working-fraction">
      <span>{top}</span>
      <span class="visually-hidden"> over </span>
      <span>{bottom}</span>
    </span>
  );
}
