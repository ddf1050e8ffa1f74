// A guess link is an exercise of one question, asked on the first screen.
import { RELATIONS, type Relation } from "../../bridge";
import { ChoiceButtons } from "../../exercise/Choices";
import { Feedback } from "../../exercise/Feedback";
import { useWording } from "../../exercise/questions";
import { useExercise } from "../../i18n/messages/exercise";
import { useScreen } from "../../i18n/messages/screen";
import { Select, useKept } from "../../ui";
import { type Change, keyOf, pairOf, type State } from "../state";

export interface Guessing {
  guess: Relation | undefined;
  /** The link's key, if it has one for this pair. */
  right: Relation | undefined;
  /** Whether anything that tells the verdict may be drawn. */
  revealed: boolean;
  onGuess: (guess: Relation) => void;
}

/** The first guess at each pair stands, through a reload too. */
export function useGuessing(state: State, whose = "reader"): Guessing {
  const [guesses, setGuesses] = useKept<Record<string, Relation>>(`guesses.${whose}`, {});
  const pair = JSON.stringify(pairOf(state));
  const guess = state.guess ? guesses[pair] : undefined;
  return {
    guess,
    right: keyOf(state),
    revealed: !state.guess || guess !== undefined,
    onGuess: (relation) => setGuesses((earlier) => ({ [pair]: relation, ...earlier })),
  };
}

export function Guess({ guess, right, onGuess }: Guessing) {
  return (
    <fieldset class="guess stack-tight">
      <legend class="headline">{useScreen()("guess")}</legend>
      <ChoiceButtons
        kind="relation"
        chosen={guess}
        stands={guess !== undefined}
        right={guess && right}
        onChoose={(choice) => onGuess(choice as Relation)}
      />
      <Feedback question={{ kind: "relation", text: "", key: right }} answer={guess} textLang="" />
    </fieldset>
  );
}

export function KeySelect({ state, change }: { state: State; change: Change }) {
  const t = useExercise();
  const { title } = useWording();
  const options = RELATIONS.map((value) => ({ value, label: title(value) }));
  return (
    <Select
      label={t("key")}
      value={keyOf(state) ?? ""}
      options={[{ value: "", label: t("key.none") }, ...options] as const}
      onChange={(relation) => change({ key: relation ? { ...pairOf(state), relation } : null })}
    />
  );
}

export function GuessOutcome({ guess, relation }: Record<"guess" | "relation", Relation | undefined>) {
  const t = useScreen();
  return guess && relation ? (
    <p class="note">{t(guess === relation ? "guess.same" : "guess.differs")}</p>
  ) : null;
}
