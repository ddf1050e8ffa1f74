import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import type { Count, FilledFormula, FormulaPiece, Side, Working } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { TermName, written } from "./wording";

type CountPlace = Count["cell"];

/** Pointing at a count lights it up both in the table and in the formulas. */
export function useLighting() {
  const [lit, setLit] = useState<string | null>(null);
  return (cell: CountPlace) => ({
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

const nameOf = (working: Working, side: Side, lang: string) => (
  <TermName {...{ side, lang }}>{working[side]}</TermName>
);

export function CountsTable({ working, lang, lighting }: WorkingProps) {
  const t = useWhy();
  const pieces = [...working.t_h.pieces, ...working.h_t.pieces];
  const used = new Set(pieces.flatMap(({ counts }) => counts.map(({ cell }) => cell.join())));
  const name = (side: Side) => nameOf(working, side, lang);
  const headings = (side: Side) => [
    t.rich("counts.with", { term: name(side) }),
    t("counts.without"),
    t("counts.all"),
  ];
  const [both = 0, , withT = 0] = working.cells[0] ?? [];
  return (
    <div class="stack-tight">
      <div class="table-scroll">
        <table class="working-counts" data-testid="counts">
          <thead>
            <tr>
              <th scope="col">{t("counts.documents")}</th>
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
                    {used.has([row, column].join()) ? <strong>{t.count(count)}</strong> : t.count(count)}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="note">
        {t.rich("counts.each", {
          t: name("t"),
          h: name("h"),
          count: withT,
          other: working.cells[2]?.[0] ?? 0,
        })}{" "}
        {both ? t("counts.meet", { both }) : t("counts.never")}
      </p>
    </div>
  );
}

/** The measure both ways round, each in symbols and then in counts. */
export function Formulas({ working, lang, lighting }: WorkingProps) {
  const t = useWhy();
  const direction = (x: Side, y: Side, { pieces, value }: FilledFormula) => (
    <div class="working-formula number" data-testid={`formula-${x}-${y}`} data-value={value}>
      <p class="note">{t.rich("points", { x: nameOf(working, x, lang), y: nameOf(working, y, lang) })}</p>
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
          = <strong>{written(t, working.printed[x === "t" ? "t_h" : "h_t"], working.printed.digits)}</strong>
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
}: { piece: FormulaPiece; squared: boolean } & Pick<WorkingProps, "lighting">) {
  const t = useWhy();
  const [top, bottom] = piece.counts.map(({ cell, count }, index) => (
    <span key={index} {...lighting(cell)}>
      {t.number(count)}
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
      <span class="visually-hidden"> / </span>
      <span>{bottom}</span>
    </span>
  );
}
