import type { ExamplePair, Pair } from "../../bridge";
import { useExamples } from "../../i18n/messages/examples";
import { samePair } from "../comparison";
import { pairOf } from "../state";

interface ExamplesProps {
  examples: ExamplePair[];
  pair: Pair;
  /** For a guess, which a name such as "A contradiction" would give away. */
  numbered: boolean;
  onChoose: (pair: Pair) => void;
}

export function Examples({ examples, pair, numbered, onChoose }: ExamplesProps) {
  const t = useExamples();
  const label = (key: string) => (t.has(key) ? t(key) : key);
  if (!examples.length) return null;
  return (
    <fieldset class="examples needs-script" aria-label={t("examples")}>
      <span class="note">{t("examples")}</span>
      {examples.map((example, index) => (
        <button
          key={example.shows}
          type="button"
          aria-pressed={samePair(example, pair)}
          onClick={() => onChoose(pairOf(example))}
        >
          {numbered ? t("numbered", { number: index + 1 }) : label(`${example.shows}.label`)}
        </button>
      ))}
    </fieldset>
  );
}
