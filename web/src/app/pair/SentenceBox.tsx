import { useId } from "preact/hooks";
import type { Side } from "../../bridge";
import { useScreen } from "../../i18n/messages/screen";
import { type Mark, Marked, SideLetter } from "../../ui";
import { useSite } from "../site";

interface SentenceBoxProps {
  side: Side;
  text: string;
  lang: string;
  /** Marks made for a text that the user may have changed since. */
  marked: { text: string; marks: Mark[] } | undefined;
  /** Left out until the page's script runs, as typing would do nothing. */
  onInput: ((text: string) => void) | undefined;
}

/** The marks that an edit left alone, moved with their words, so that none flickers while the next result is awaited. */
function surviving(marks: Mark[], before: string, after: string): Mark[] {
  if (before === after) return marks;
  const [old, now] = [Array.from(before), Array.from(after)];
  const shorter = Math.min(old.length, now.length);
  let [head, tail] = [0, 0];
  while (head < shorter && old[head] === now[head]) head++;
  while (head + tail < shorter && old.at(-1 - tail) === now.at(-1 - tail)) tail++;
  const shift = now.length - old.length;
  return marks.flatMap((mark) => {
    if (mark.end <= head) return mark;
    return mark.start >= old.length - tail
      ? { ...mark, start: mark.start + shift, end: mark.end + shift }
      : [];
  });
}

/** A textarea cannot hold marks, so they are drawn on a copy of its text behind it, which also gives it its height. */
export function SentenceBox({ side, text, lang, marked, onInput }: SentenceBoxProps) {
  const t = useScreen();
  const id = useId();
  const copy = text.slice(0, 2 * useSite().limits.characters);
  const marks = marked ? surviving(marked.marks, marked.text, copy) : [];
  return (
    <div class={`sentence side-${side}`}>
      <label for={id}>
        <SideLetter of={side} /> {t(`box.${side}`)}
      </label>
      <div class="sentence-box">
        <div class="sentence-layers">
          <div class="sentence-copy" aria-hidden="true" dir="auto">
            <Marked text={`${copy} `} marks={marks} lang={lang} />
          </div>
          <textarea
            id={id}
            value={text}
            lang={lang}
            dir="auto"
            rows={1}
            placeholder={t(`placeholder.${side}`)}
            readOnly={!onInput}
            autocomplete="off"
            // Some browsers check spelling on a server, and nothing typed here may leave the browser.
            spellcheck={false}
            onInput={(event) => onInput?.(event.currentTarget.value)}
          />
        </div>
      </div>
    </div>
  );
}
