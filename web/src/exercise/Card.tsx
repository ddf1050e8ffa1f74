import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { scrollToElement } from "../app/frame";
import { useExercise } from "../i18n/messages/exercise";
import { Button, Checkbox, SideLetter, useKept } from "../ui";
import { ChoiceButtons, type Choosing } from "./Choices";
import { choicesOf, useWording } from "./questions";
import { useSeen } from "./use-seen";
import "./card.css";

interface CardProps extends Choosing {
  /** For screen readers. */
  name: string;
  place: number;
  position: string;
  prompt?: string;
  text: string;
  /** A sentence, or the box to write it in. */
  hypothesis: ComponentChildren;
  textLang: string;
  /** The names of the ways back and on. There is none back from an exercise's first question. */
  moves: [string | null, string];
  /** The card takes the focus whenever this changes, and at first unless it is 0. */
  calls: number;
  onChoose: (choice: string) => void;
  onMove: (step: number) => void;
  /** What follows the answer. */
  children?: ComponentChildren;
}

const STEPS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const DOUBLE_TAP_MS = 400;

/** The digit keys can be turned off, for speech input and the like. */
const useDigitKeys = () => useKept("label-keys", true);

export function DigitKeysSwitch() {
  const [keys, setKeys] = useDigitKeys();
  return <Checkbox label={useExercise()("useKeys")} checked={keys} onChange={setKeys} />;
}

/** One pair to label, or one question. It takes no answer to sentences that have not been on screen. */
export function Card(props: CardProps) {
  const { kind, chosen, stands, right, place, prompt, textLang, moves, calls, onChoose, onMove } = props;
  const t = useExercise();
  const { title } = useWording();
  const [keys] = useDigitKeys();
  const card = useRef<HTMLElement>(null);
  const { inSight, bothSeen } = useSeen(card, place);
  const lastClick = useRef(-DOUBLE_TAP_MS);

  const chooseIfSeen = (choice: string) => (bothSeen() ? onChoose(choice) : scrollToElement(card.current));
  const onClick = (choice: string, { detail: clicks, timeStamp }: MouseEvent) => {
    // A touch screen may not count its taps.
    const tappedTwice =
      matchMedia("(pointer: coarse)").matches && timeStamp - lastClick.current < DOUBLE_TAP_MS;
    lastClick.current = timeStamp;
    if (clicks > 1 || tappedTwice) return;
    const byKey = clicks === 0;
    if (byKey && !inSight()) scrollToElement(card.current);
    else chooseIfSeen(choice);
  };

  useEffect(() => {
    if (!calls) return;
    card.current?.focus({ preventScroll: true });
    scrollToElement(card.current);
  }, [calls]);

  useLayoutEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const target = event.target as Element;
      const typing = target.closest("textarea, select, dialog, input:not([type=checkbox])");
      if (typing || event.ctrlKey || event.metaKey || event.altKey || !inSight()) return;
      // By position, since a French keyboard types its digits only with Shift.
      const choice = choicesOf(kind)[Number(/^(?:Digit|Numpad)(\d)$/.exec(event.code)?.[1] ?? event.key) - 1];
      const step = STEPS[event.key];
      if (step && (target === document.body || card.current?.contains(target))) onMove(step);
      else if (keys && choice && !stands && !event.repeat) chooseIfSeen(choice);
      else return;
      event.preventDefault();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  });

  return (
    <section ref={card} class="card stack pair-card" aria-label={props.name} tabIndex={-1}>
      <div class="stack-tight card-sentences" aria-live="polite" aria-atomic="true">
        <p class="eyebrow" data-testid="place">
          {props.position}
        </p>
        {prompt && <h2>{prompt}</h2>}
        <div class="card-sentence">
          <SideLetter of="t" /> <span lang={textLang}>{props.text}</span>
        </div>
        <div class="card-sentence">
          <SideLetter of="h" /> <div lang={textLang}>{props.hypothesis}</div>
        </div>
        {/* Labelling moves on by itself, so this is how a reader who comes back hears the label. */}
        {chosen && !prompt && <p class="visually-hidden">{t("chosen", { choice: title(chosen) })}</p>}
      </div>
      {kind !== "write" && <ChoiceButtons {...{ kind, chosen, stands, right, keys }} onChoose={onClick} />}
      {props.children}
      <div class="row card-moves">
        {moves[0] && (
          <Button kind="quiet" aria-keyshortcuts="ArrowLeft" onClick={() => onMove(-1)}>
            <span aria-hidden="true">←</span> {moves[0]}
          </Button>
        )}
        <Button
          key="on"
          kind={chosen && prompt ? "primary" : "quiet"}
          aria-keyshortcuts="ArrowRight"
          onClick={() => onMove(1)}
        >
          {moves[1]} <span aria-hidden="true">→</span>
        </Button>
      </div>
    </section>
  );
}
