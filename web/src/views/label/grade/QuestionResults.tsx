import type { ComponentChildren } from "preact";
import type { QuestionKind, QuestionTally, SavedSet } from "../../../bridge";
import { useWording } from "../../../exercise/questions";
import { useCall } from "../../../runtime";
import { Bar, Button, SideLetter } from "../../../ui";
import { modelOf, tableOf } from "../set/sets";
import { useResidualWanted } from "../set/use-methods";

interface QuestionResultsProps {
  exercise: SavedSet;
  index: number;
  results: QuestionTally;
  onMark: (sentence: string, right: boolean) => void;
}

export function QuestionResults(props: QuestionResultsProps) {
  const { exercise, index, results } = props;
  const { prompt } = useWording();
  const question = exercise.questions[index];
  if (!question) return null; // The results are of the set before its last change.
  return (
    <section class="card stack-tight grade-question" aria-label={`Question ${index + 1}`}>
      <p class="note">
        {index + 1}. {prompt(question)}
      </p>
      <p lang={exercise.lang}>
        <SideLetter of="t" /> {question.text}
      </p>
      {question.kind === "write" ? (
        <Written {...props} text={question.text} />
      ) : (
        <>
          <p lang={exercise.lang}>
            <SideLetter of="h" /> {question.hypothesis}
          </p>
          <Spread {...results} />
        </>
      )}
      {results.unanswered > 0 && <p class="note">No answer from {results.unanswered}.</p>}
    </section>
  );
}

interface TallyProps {
  value: number;
  max: number;
  figure: string;
  children: ComponentChildren;
}

/** One line of a `grade-spread`. */
export function Tally({ value, max, figure, children }: TallyProps) {
  return (
    <>
      <span>{children}</span>
      <Bar value={value} max={max} />
      <span class="number">{figure}</span>
    </>
  );
}

function Spread({ spread, unanswered, machines }: QuestionTally) {
  const { title } = useWording();
  const total = spread.reduce((sum, { count }) => sum + count, unanswered);
  return (
    <div class="grade-spread">
      {spread.map(({ answer, count, right }) => {
        const backers = [
          right && "the key",
          machines.aiss === answer && "AISs",
          machines.residual === answer && "the residual",
        ];
        return (
          <Tally key={answer} value={count} max={total} figure={`${count}`}>
            {right ? <strong>{title(answer)}</strong> : title(answer)}{" "}
            <span class="note">{backers.filter(Boolean).join(", ")}</span>
          </Tally>
        );
      })}
    </div>
  );
}

/** The students' sentences, with the methods' views to help the teacher mark them. */
function Written({ exercise, text, results: { spread }, onMark }: QuestionResultsProps & { text: string }) {
  const { title } = useWording();
  const [withResidual] = useResidualWanted(exercise);
  const asked = (kind: QuestionKind) => ({
    exercise: { ...exercise, questions: spread.map(({ answer }) => ({ kind, text, hypothesis: answer })) },
  });
  const aiss = useCall("exercise.by_aiss", asked("aiss"), tableOf(exercise));
  const residual = useCall(
    "exercise.by_residual",
    withResidual ? asked("relation") : null,
    modelOf(exercise),
  );
  const views = (index: number) =>
    Object.entries({ "AISs picks": aiss, "The residual says": residual }).map(([says, { value, pending }]) =>
      !pending && value?.[index] ? `${says} “${title(value[index])}”. ` : "",
    );
  return (
    <>
      {spread.map(({ answer, count, right }, index) => (
        <fieldset key={answer} class="row set-heading grade-written" aria-label={answer}>
          <div>
            <p lang={exercise.lang}>
              <SideLetter of="h" /> {answer}
            </p>
            <p class="note">
              {count > 1 && `From ${count} students. `}
              {views(index)}
            </p>
          </div>
          {[true, false].map((mark) => (
            <Button
              key={mark}
              kind={right === mark ? "primary" : "plain"}
              aria-pressed={right === mark}
              onClick={() => onMark(answer, mark)}
            >
              {mark ? "Right" : "Wrong"}
            </Button>
          ))}
        </fieldset>
      ))}
    </>
  );
}
