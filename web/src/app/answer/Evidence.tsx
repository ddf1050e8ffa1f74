import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Bar, Button, formatBits, formatDecimal, plural, Side, type SideName } from "../../ui";
import { type Answer, OTHER, SIDES, type Word } from "../comparison";
import { Quote } from "./Quote";

const ROWS_AT_FIRST = 5;

type Link = NonNullable<Word["link"]>;

const LINKS: Record<Link, (supplier: ComponentChildren, word: Word) => ComponentChildren> = {
  same: (supplier, word) => (word.supplier?.text === word.text ? "in both" : ["the same word as ", supplier]),
  synonym: (supplier) => ["a synonym of ", supplier],
  "kind-of": (supplier, word) =>
    word.reversed_by ? ["a kind of ", supplier] : [supplier, " is a kind of it"],
  associated: (supplier) => ["only associated with ", supplier],
};

function Why({ word, side, lang }: { word: Word; side: SideName; lang: string }) {
  const { link, supplier, reversed_by } = word;
  return (
    <>
      {link && supplier
        ? LINKS[link](<Quote of={supplier} lang={lang} />, word)
        : `nothing in ${OTHER[side].toUpperCase()} supplies it`}
      {reversed_by && link !== "same" && [", reversed by ", <Quote key="by" of={reversed_by} lang={lang} />]}
    </>
  );
}

/** The leftover words first, costliest at the top; words that both sentences hold last. */
const interest = (word: Word) => word.bits + Number(word.link !== "same");

/** Each sentence's content words: what in the other supplies each, and what is left over, in bits. */
export function Evidence({ answer, lang }: { answer: Answer; lang: string }) {
  const [expanded, setExpanded] = useState(false);
  const most = Math.max(1, ...SIDES.flatMap((side) => answer[side].words.map(({ bits }) => bits)));
  const folded = SIDES.reduce((sum, side) => sum + Math.max(0, answer[side].words.length - ROWS_AT_FIRST), 0);
  const rows = (side: SideName) =>
    answer[side].words
      .toSorted((a, b) => interest(b) - interest(a))
      .slice(0, expanded ? undefined : ROWS_AT_FIRST);
  return (
    <div class="evidence" data-testid="evidence">
      <table>
        <caption class="visually-hidden">Each word, what supplies it, and the bits left over</caption>
        {SIDES.map((side) => (
          <tbody key={side} class={`side-${side}`}>
            <tr class="evidence-total">
              <th scope="rowgroup" colSpan={2}>
                What <Side of={side} /> says beyond <Side of={OTHER[side]} />
              </th>
              <td class="numeric" colSpan={2}>
                {formatBits(answer[side].residual)}
              </td>
            </tr>
            {rows(side).map((word, index) => (
              <tr key={index}>
                <th scope="row" lang={lang}>
                  {word.left_over ? <mark>{word.text}</mark> : word.text}
                </th>
                <td class="evidence-why">
                  <Why word={word} side={side} lang={lang} />
                </td>
                <td class="evidence-bar">{word.bits > 0 && <Bar value={word.bits} max={most} />}</td>
                <td class="numeric">{word.bits ? formatDecimal(word.bits, 1) : "0"}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {folded > 0 && (
        <Button kind="quiet" aria-expanded={expanded} onClick={() => setExpanded(!expanded)}>
          {expanded ? "Show fewer words" : `Show ${plural(folded, "more word")}`}
        </Button>
      )}
    </div>
  );
}
