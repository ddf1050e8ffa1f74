import type { ComponentChildren } from "preact";
import type { Span } from "../comparison";

export function Quote({ of, lang }: { of: Span; lang: string }) {
  return (
    <>
      “<span lang={lang}>{of.text}</span>”
    </>
  );
}

const MOST_LISTED = 4;

/** "a, b and c", or "a, b, c and 5 more". */
export function listed(items: ComponentChildren[]): ComponentChildren {
  const shown =
    items.length > MOST_LISTED
      ? [...items.slice(0, MOST_LISTED - 1), `${items.length - MOST_LISTED + 1} more`]
      : items;
  return shown.map((item, index) => [index > 0 && (index === shown.length - 1 ? " and " : ", "), item]);
}
