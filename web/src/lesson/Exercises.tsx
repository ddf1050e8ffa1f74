import type { ComponentChildren } from "preact";
import type { LessonSite, Pair, Working } from "../bridge";
import { useLesson } from "../i18n/messages/lesson";
import { AissOutcome } from "../views/why/Balance";
import { CountsTable, Formulas, useLighting } from "../views/why/Working";
import { fragment } from "./embedding";
import { useProse } from "./prose";

const BIRDS = { text: "All birds fly.", hypothesis: "All sparrows fly." };
const BITE = { text: "The dog bit the man.", hypothesis: "The man bit the dog." };

function Exercise({ question, children }: { question: ComponentChildren; children: ComponentChildren }) {
  const t = useLesson();
  return (
    <li>
      {question}
      <details>
        <summary>{t("answer")}</summary>
        <div class="stack-tight">{children}</div>
      </details>
    </li>
  );
}

export function Exercises({ answers }: Pick<LessonSite, "answers">) {
  const t = useLesson();
  const prose = useProse();
  const lighting = useLighting();
  const formulas = (working: Working) => <Formulas {...{ working, lighting }} lang="en" />;
  const verdict = answers.verdict.whole;
  const average = (direction: "t_h" | "h_t") => {
    const addends = answers.by_hand.map((working) => t.score(working[direction].value, 2));
    return `(${addends.join(" + ")}) / ${addends.length} = ${t.score(verdict[direction], 2)}`;
  };
  const linkTo =
    ({ text, hypothesis }: Pair, rest = {}) =>
    (inside: ComponentChildren) => (
      <a href={`index.html#${fragment({ t: text, h: hypothesis, lang: "en", ui: t.lang, ...rest })}`}>
        {inside}
      </a>
    );
  const { dogs, animals, animals_to_add: added } = answers;
  return (
    <ol class="lesson-exercises">
      <Exercise question={prose("q.counts")}>
        <CountsTable working={answers.counts} lang="en" lighting={lighting} />
      </Exercise>
      <Exercise question={prose("q.laplace")}>
        {prose("a.laplace", { value: answers.terrier.h_t.value })}
        {formulas(answers.laplace)}
      </Exercise>
      <Exercise question={prose("q.byHand")}>
        {prose("a.byHand", { t_h: average("t_h"), h_t: average("h_t") })}
        <p>
          <AissOutcome of={verdict} />
        </p>
      </Exercise>
      <Exercise question={prose("q.frequency")}>
        {formulas(answers.frequency)}
        {prose("a.frequency", { dogs, animals, added })}
      </Exercise>
      <Exercise question={prose("q.bite", BITE)}>
        {prose("a.bite", { link: linkTo(BITE, { terms: "words", view: "why" }) })}
      </Exercise>
      <Exercise question={prose("q.birds", BIRDS)}>{prose("a.birds", { link: linkTo(BIRDS) })}</Exercise>
    </ol>
  );
}
