import { AccuracyNote } from "../AccuracyNote";
import type { Answer, Relation } from "../comparison";
import { Prose } from "../Prose";
import type { TableInUse } from "../table";
import { Evidence } from "./Evidence";
import { Reasons } from "./Reasons";
import { headline } from "./wording";

interface AnswerPanelProps {
  answer: Answer;
  table: TableInUse;
  guess: Relation | undefined;
  withEvidence: boolean;
}

export function AnswerPanel({ answer, table, guess, withEvidence }: AnswerPanelProps) {
  const agreement = guess === answer.relation ? " agrees with your guess" : " differs from your guess";
  return (
    <div class="answer stack" data-testid="answer" data-relation={answer.relation}>
      <div class="stack-tight">
        {guess && <p class="eyebrow">The answer{agreement}</p>}
        <h2 class="headline">
          <Prose>{headline(answer)}</Prose>
        </h2>
        <Reasons answer={answer} lang={table.textLang} />
        <AccuracyNote measured={table.accuracy?.answer} />
      </div>
      {withEvidence && <Evidence answer={answer} lang={table.textLang} />}
    </div>
  );
}
