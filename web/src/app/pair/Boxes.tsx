import type { Answer, Answered, Pair, Side } from "../../bridge";
import { useScreen } from "../../i18n/messages/screen";
import type { Mark } from "../../ui";
import { FIELD, samePair } from "../comparison";
import { SentenceBox } from "./SentenceBox";

interface BoxesProps {
  pair: Pair;
  lang: string;
  /** The answer whose leftover and conflicting words are marked. */
  marked: Answered | undefined;
  onChange: ((change: Partial<Pair>) => void) | undefined;
}

function marksOf(answer: Answer, side: Side): Mark[] {
  const conflicting = answer.conflicts.flatMap((conflict) => conflict[side] ?? []);
  return [
    ...conflicting.map(({ start, end }) => ({ start, end, kind: "conflict" as const })),
    ...answer[side].words.filter((word) => word.left_over),
  ];
}

export function Boxes({ pair, lang, marked, onChange }: BoxesProps) {
  const t = useScreen();
  const box = (side: Side) => (
    <SentenceBox
      side={side}
      text={pair[FIELD[side]]}
      lang={lang}
      marked={marked && { text: marked[FIELD[side]], marks: marksOf(marked.answer, side) }}
      onInput={onChange && ((text) => onChange({ [FIELD[side]]: text }))}
    />
  );
  return (
    <div class={marked && !samePair(marked, pair) ? "boxes outdated" : "boxes"}>
      {box("t")}
      {box("h")}
      <button
        type="button"
        class="swap needs-script"
        aria-label={t("swap")}
        title={t("swap")}
        onClick={() => onChange?.({ text: pair.hypothesis, hypothesis: pair.text })}
      >
        <svg viewBox="0 0 20 20" aria-hidden="true">
          <path d="M3 7h13l-3.5-3.5M17 13H4l3.5 3.5" />
        </svg>
      </button>
    </div>
  );
}
