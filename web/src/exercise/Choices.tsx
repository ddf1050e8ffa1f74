import type { QuestionKind } from "../bridge";
import { Button } from "../ui";
import { choicesOf, useWording } from "./questions";
import "./choices.css";

export interface Choosing {
  kind: QuestionKind;
  chosen: string | null | undefined;
  /** Whether the answer can no longer be changed. */
  stands?: boolean;
  /** The key, once it may be shown. */
  right?: string | null;
}

interface ChoicesProps extends Choosing {
  /** Whether the digit keys choose. */
  keys?: boolean;
  onChoose: (choice: string, event: MouseEvent) => void;
}

export function ChoiceButtons({ kind, chosen, stands, right, keys, onChoose }: ChoicesProps) {
  const { title, meaning } = useWording();
  const mark = (choice: string) => (choice === right ? "right" : choice === chosen ? "wrong" : undefined);
  return (
    <div class="card-choices">
      {choicesOf(kind).map((choice, index) => (
        <Button
          key={choice}
          data-mark={right ? mark(choice) : undefined}
          aria-pressed={choice === chosen}
          // Not `disabled`, which would take the keyboard's place away.
          aria-disabled={stands || undefined}
          aria-keyshortcuts={keys ? `${index + 1}` : undefined}
          onClick={(event) => stands || onChoose(choice, event)}
          onKeyDown={(event) => event.repeat && event.key === "Enter" && event.preventDefault()}
        >
          <strong>{title(choice)}</strong>
          {keys && <kbd>{index + 1}</kbd>}
          {meaning(choice) && <span class="note">{meaning(choice)}</span>}
        </Button>
      ))}
    </div>
  );
}
