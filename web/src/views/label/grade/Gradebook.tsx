import type { HandIn, SavedSet, StudentJson } from "../../../bridge";
import { fileName } from "../../../exercise/files";
import { type ArgsOf, useCall } from "../../../runtime";
import {
  Button,
  CallStatus,
  type Column,
  DataTable,
  formatDecimal,
  Notice,
  plural,
  saveAs,
  useKept,
} from "../../../ui";
import { tableOf } from "../set/sets";
import { useMethods } from "../set/use-methods";
import { Corpus } from "./Corpus";
import { QuestionResults, Tally } from "./QuestionResults";

const COLUMNS: Column<StudentJson>[] = [
  { title: "Student", cell: ({ name }) => name || <em>No name</em>, sortBy: ({ name }) => name },
  {
    title: "Score",
    numeric: true,
    cell: ({ score, out_of }) => (score === null ? "–" : `${score}\u00a0of\u00a0${out_of}`),
    sortBy: ({ score }) => score,
  },
  { title: "By question", cell: ({ right }) => right && <Ticks right={right} /> },
  {
    title: "Remarks",
    cell: ({ problem, source, to_mark }) => (
      <>
        {problem && (
          <span class="grade-problem">
            {source}: {problem.message}{" "}
          </span>
        )}
        {to_mark ? `${plural(to_mark, "sentence")} to mark.` : null}
      </>
    ),
    sortBy: ({ problem }) => problem?.kind,
  },
];

function Ticks({ right }: { right: (boolean | null)[] }) {
  const numbers = (mark: boolean) =>
    right.flatMap((each, index) => (each === mark ? index + 1 : [])).join(", ");
  const ticks = right.map((mark) => (mark === null ? "·" : mark ? "✓" : "✗")).join("");
  return (
    <span
      class="grade-marks"
      role="img"
      aria-label={`Right: ${numbers(true) || "none"}. Wrong: ${numbers(false) || "none"}.`}
    >
      {ticks.replace(/.{5}/g, "$& ")}
    </span>
  );
}

export function Gradebook({ id, exercise, handIns }: { id: string; exercise: SavedSet; handIns: HandIn[] }) {
  const [marks, setMarks] = useKept<ArgsOf<"grade.gradebook">["marks"]>(
    `exercise-marks-1:${id}`,
    {},
    "browser",
  );
  const { aiss, residual, pending, controls } = useMethods(exercise);
  const machines = {
    aiss: pending.aiss ? undefined : aiss,
    residual: pending.residual ? undefined : residual,
  };
  const args = { exercise, hand_ins: handIns };
  const grading = useCall("grade.gradebook", { ...args, marks, machines }, tableOf(exercise));
  if (!grading.value) return <CallStatus of={grading} />;

  const { students, questions, beside, csv } = grading.value;
  const problems = students.filter(({ problem }) => problem).length;
  const means = Object.entries({
    "The class, on average": beside.class,
    AISs: beside.aiss,
    "The residual": beside.residual,
  });
  const mark = (index: number, sentence: string, right: boolean) =>
    setMarks((now) => ({ ...now, [index]: { ...now[index], [sentence]: right } }));

  return (
    <div class="stack-loose" data-testid="gradebook" aria-busy={grading.pending}>
      <div class="stack">
        {problems > 0 && (
          <Notice>
            {problems} of {plural(students.length, "hand-in")} {problems > 1 ? "need" : "needs"} a look: see
            the remarks.
          </Notice>
        )}
        <DataTable caption="Gradebook" hideCaption columns={COLUMNS} rows={students} pageSize={100} />
        <Button
          kind="primary"
          disabled={grading.pending}
          onClick={() => saveAs(`${fileName("grades", exercise.title)}.csv`, csv, "text/csv")}
        >
          Download the gradebook (CSV)
        </Button>
      </div>
      <div class="stack-tight" data-testid="beside">
        {beside.out_of > 0 && (
          <>
            <h3>The class beside the methods</h3>
            <p class="note">
              On the {plural(beside.out_of, "question")} with a key that the methods can answer.
            </p>
            <div class="grade-spread">
              {means.map(
                ([name, mean]) =>
                  typeof mean === "number" && (
                    <Tally key={name} value={mean} max={beside.out_of} figure={formatDecimal(mean, 1)}>
                      {name}
                    </Tally>
                  ),
              )}
            </div>
          </>
        )}
        {controls}
      </div>
      <div class="stack">
        <h3>Each question</h3>
        {questions.map((results, index) => (
          <QuestionResults
            key={index}
            {...{ exercise, index, results }}
            onMark={(sentence, right) => mark(index, sentence, right)}
          />
        ))}
      </div>
      {exercise.questions.some(({ kind }) => kind === "label") && (
        <Corpus
          merger="grade.corpus_of_hand_ins"
          args={(rules) => ({ ...args, rules })}
          needs={tableOf(exercise)}
        />
      )}
    </div>
  );
}
