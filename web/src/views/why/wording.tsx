/** The few turns of phrase that the figures share, in the reader's language. */
import type { MeasureName, Side } from "../../bridge";
import type { Formats } from "../../i18n";
import { useScreen } from "../../i18n/messages/screen";
import { useWhy } from "../../i18n/messages/why";
import { SideLetter } from "../../ui";

/** For the slots {T} and {H}. */
export const LETTERS = { T: <SideLetter of="t" />, H: <SideLetter of="h" /> };

const RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹";
const raised = (digits: string) => digits.replace(/\d/g, (digit) => RAISED.charAt(Number(digit)));

/** 0.0123, or 2.90×10⁻¹⁰ as it is written by hand. */
export const written = (t: Formats, value: number, digits?: number) =>
  t
    .score(value, digits)
    .replace(/e(.)(\d+)/, (_, sign, power) => `×10${sign === "+" ? "" : "⁻"}${raised(power)}`);

export const signed = (t: Formats, share: number) => (share > 0 ? "+" : "") + written(t, share);

/** A number that follows a minus sign. */
export const operand = (t: Formats, value: number, digits: number) =>
  value < 0 ? `(${written(t, value, digits)})` : written(t, value, digits);

export function TermName({ side, lang, children }: { side: Side; lang: string; children: string }) {
  const t = useWhy();
  return (
    <b class={`working-term side-${side}`}>
      {t.rich("quoted", { text: <span lang={lang}>{children}</span> })}
    </b>
  );
}

/** "a, b and c", or "a, b, c and 5 more". */
export function useListed() {
  const t = useWhy();
  return <Item,>(items: Item[], most: number) =>
    t.listOf<Item | string>(
      items.length > most
        ? [...items.slice(0, most - 1), t("more", { count: items.length - most + 1 })]
        : items,
    );
}

/** A measure's title, and what must be said about its formula. */
export function useMeasures() {
  const [t, screen] = [useWhy(), useScreen()];
  const title = ({ name, title }: MeasureName) => {
    const key = `measure.${name}`;
    return screen.has(key) ? screen(key) : title;
  };
  const note = ({ name }: MeasureName) => {
    const key = `note.${name}`;
    return t.has(key) ? t(key) : "";
  };
  const options = (measures: readonly MeasureName[]) =>
    measures.map((each) => ({ value: each.name, label: title(each) }));
  return { title, note, options };
}
