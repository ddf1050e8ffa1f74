import { FIELD } from "../app/comparison";
import { type Pair, SIDES } from "../bridge";
import { useLesson } from "../i18n/messages/lesson";
import { Field } from "../ui";

export function SentenceBoxes({ pair, change }: { pair: Pair; change: (change: Partial<Pair>) => void }) {
  const t = useLesson();
  return (
    <>
      {SIDES.map((side) => (
        <Field key={side} label={t("sentence", { side: side.toUpperCase() })}>
          <input
            type="text"
            lang="en"
            value={pair[FIELD[side]]}
            maxLength={200}
            spellcheck={false}
            onInput={(event) => change({ [FIELD[side]]: event.currentTarget.value })}
          />
        </Field>
      ))}
    </>
  );
}
