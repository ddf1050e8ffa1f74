import { Button } from "../../ui";
import type { Relation } from "../comparison";
import { Prose } from "../Prose";

const CHOICES: Record<Relation, string> = {
  t_more_general: "T is more general",
  h_more_general: "H is more general",
  equivalent: "They say the same",
  contradiction: "They contradict",
  neither: "None of these",
};

interface GuessProps {
  guess: Relation | undefined;
  onGuess: (guess: Relation) => void;
}

export function Guess({ guess, onGuess }: GuessProps) {
  return (
    <fieldset class="guess">
      <legend class="headline">Your guess first: which is the more general?</legend>
      <div class="row">
        {(Object.keys(CHOICES) as Relation[]).map((relation) => (
          <Button key={relation} aria-pressed={relation === guess} onClick={() => onGuess(relation)}>
            <span>
              <Prose>{CHOICES[relation]}</Prose>
            </span>
          </Button>
        ))}
      </div>
    </fieldset>
  );
}
