import type { ComponentChildren } from "preact";
import { Bar, formatBits, formatDecimal, Side, type SideName } from "../../ui";
import { type Answer, broaderThan, OTHER, SIDES, type Word } from "../comparison";
import { useFold } from "../use-fold";
import { listed, Quote } from "./Quote";

const ROWS_AT_FIRST = 6;
const SHARED_LISTED = 12;

/** A word, and the sentence that it stands in. */
interface Row extends Word {
  side: SideName;
}

const LINKS: Record<NonNullable<Word["link"]>, (supplier: ComponentChildren) => ComponentChildren> = {
  same: (supplier) => ["the same as ", supplier],
  synonym: (supplier) => ["supplied by ", supplier, ", a synonym"],
  "kind-of": (supplier) => ["supplied by ", supplier, ", a kind of it"],
  within: (supplier) => ["supplied by ", supplier, ", a place within it"],
  opposite: (supplier) => ["denied, and supplied by its opposite, ", supplier],
  associated: (supplier) => ["only associated with ", supplier],
};

function why(row: Row, answer: Answer, lang: string): ComponentChildren {
  const { start, side, link, supplier, reversed_by, counts_for, bits } = row;
  const other = OTHER[side].toUpperCase();
  if (counts_for === "both") return `only in ${side.toUpperCase()}, and it blocks both directions`;
  if (bits && reversed_by) {
    const cause =
      reversed_by.start === start
        ? "it weakens the claim"
        : [<Quote key="by" of={reversed_by} lang={lang} />, " turns it round"];
    return [`in ${side.toUpperCase()}, but `, cause];
  }
  const broader = bits > 0 && broaderThan(row, answer[OTHER[side]]);
  if (broader) return ["narrower than ", <Quote key="broader" of={broader} lang={lang} />];
  if (!link || !supplier) return `nothing in ${other} supplies it`;
  return LINKS[link](<Quote of={supplier} lang={lang} />);
}

const isShared = ({ text, supplier, bits }: Word) =>
  !bits && supplier?.text.toLowerCase() === text.toLowerCase();

/** The rows that add up to a side's residual, the costliest first. Words that both sentences hold are left out. */
function account(answer: Answer, owner: SideName): Row[] {
  const belongs = ({ side, bits, counts_for }: Row) =>
    counts_for === "both" || owner === (bits && counts_for === "other" ? OTHER[side] : side);
  return SIDES.flatMap((side) => answer[side].words.map((word) => ({ ...word, side })))
    .filter((row) => belongs(row) && !isShared(row))
    .sort((a, b) => b.bits - a.bits);
}

/** Each content word: what in the other sentence supplies it, or the bits that it leaves over. */
export function Evidence({ answer, lang }: { answer: Answer; lang: string }) {
  const rows = { t: account(answer, "t"), h: account(answer, "h") };
  const shared = [...new Set(answer.t.words.filter(isShared).map((word) => word.text))];
  const most = Math.max(1, ...[...rows.t, ...rows.h].map(({ bits }) => bits));
  const fold = useFold([rows.t, rows.h], ROWS_AT_FIRST, "word");
  return (
    <div class="evidence" data-testid="evidence">
      <table>
        <caption class="visually-hidden">Each word, what supplies it, and the bits left over</caption>
        {SIDES.map((side) => (
          <tbody key={side}>
            <tr class="evidence-total">
              <th scope="rowgroup" colSpan={2}>
                What <Side of={side} /> says beyond <Side of={OTHER[side]} />
              </th>
              <td class="numeric" colSpan={2}>
                {answer[side].residual ? formatBits(answer[side].residual) : "nothing"}
              </td>
            </tr>
            {rows[side].slice(0, fold.end).map((row, index) => (
              <tr key={index}>
                <th scope="row" lang={lang} class={`side-${row.side}`}>
                  {row.left_over ? <mark>{row.text}</mark> : row.text}
                </th>
                <td class="evidence-why">
                  {why(row, answer, lang)}
                  {row.bits > 0 && !row.left_over && "; too slight to matter"}
                </td>
                <td class="evidence-bar">
                  {row.bits > 0 && <Bar value={row.bits} max={most} side={side} />}
                </td>
                <td class="numeric">{row.bits ? formatDecimal(row.bits, 1) : "0"}</td>
              </tr>
            ))}
          </tbody>
        ))}
      </table>
      {shared.length > 0 && (
        <p class="note evidence-shared">
          In both sentences, at no cost:{" "}
          {listed(
            shared.map((text) => <Quote key={text} of={{ text }} lang={lang} />),
            SHARED_LISTED,
          )}
          .
        </p>
      )}
      {fold.button}
    </div>
  );
}
