import type { ComponentChildren } from "preact";
import { formatScore, Side } from "../ui";
import { Outcome } from "../views/why/Balance";
import { CountsTable, Formulas, useLighting, type Working } from "../views/why/Working";
import { appLink } from "./examples";
import type { Site } from "./site";

const BIRDS = { text: "All birds fly.", hypothesis: "All sparrows fly." };
const BITE = { text: "The dog bit the man.", hypothesis: "The man bit the dog." };

function Exercise({ question, children }: { question: ComponentChildren; children: ComponentChildren }) {
  return (
    <li>
      <p>{question}</p>
      <details>
        <summary>Answer</summary>
        <div class="stack-tight">{children}</div>
      </details>
    </li>
  );
}

export function Exercises({ answers }: Pick<Site, "answers">) {
  const lighting = useLighting();
  const formulas = (working: Working) => <Formulas {...{ working, lighting }} lang="en" />;
  const addends = (direction: "t_h" | "h_t") =>
    answers.by_hand.map((working) => formatScore(working[direction].value, 2)).join(" + ");
  const verdict = answers.verdict.whole;
  const [dogs, animals] = [answers.frequency.cells[0]?.[2] ?? 0, answers.frequency.cells[2]?.[0] ?? 0];
  return (
    <ol class="lesson-exercises">
      <Exercise question="Fill in the table of counts for “cat” and “animal”.">
        <CountsTable working={answers.counts} lang="en" lighting={lighting} />
      </Exercise>
      <Exercise question="Work out P(dog | terrier), and then Laplace’s measure, (f(x,y) + 1) / (f(y) + 2), for the same pair. Why might you trust the second more?">
        <p>
          P(dog | terrier) is {formatScore(answers.terrier.h_t.value)}: certainty, on the word of a single
          document. Laplace adds two imaginary documents, one with the word and one without, so thin evidence
          gives a cautious score.
        </p>
        {formulas(answers.laplace)}
      </Exercise>
      <Exercise question="With the conditional probability, compute AISs both ways for T = “small poodle” and H = “dog”. Which is the more general?">
        <p>
          There are two pairs, small–dog and poodle–dog. AISs(T‖H) = ({addends("t_h")}) / 2 ={" "}
          {formatScore(verdict.t_h, 2)}, and AISs(H‖T) = ({addends("h_t")}) / 2 ={" "}
          {formatScore(verdict.h_t, 2)}. So <Outcome of={verdict} />.
        </p>
      </Exercise>
      <Exercise question="The conditional probability calls “dog” more general than “animal”. Why? How few documents need you add to put it right? Check by editing the corpus.">
        {formulas(answers.frequency)}
        <p>
          The two fractions have the same top, so the commoner word always wins, and “dog” is in {dogs}{" "}
          documents against {animals}. Add {dogs - animals + 1} that hold “animal” and not “dog”. It makes no
          difference what else they say.
        </p>
      </Exercise>
      <Exercise
        question={`Without counting anything: what does AISs say of “${BITE.text}” and “${BITE.hypothesis}”, taken word by word? Would another corpus or measure help?`}
      >
        <p>
          A tie, whatever the corpus and the measure. The sentences have the same words, so each pair of words
          appears once each way round, and the two shares cancel.{" "}
          <a href={appLink(BITE, "&terms=words&view=why")}>See it in the heat map.</a>
        </p>
      </Exercise>
      <Exercise
        question={`“Birds” is more general than “sparrows”. Take T = “${BIRDS.text}” and H = “${BIRDS.hypothesis}” Which follows from which? What do AISs and the answer say?`}
      >
        <p>
          <Side of="h" /> follows from <Side of="t" />, so <Side of="h" /> is the weaker claim, and in that
          sense the more general, though its word is the narrower. “All” turns the direction round, as “no”
          and “if” do. AISs goes by the words and picks <Side of="t" />; the answer sees the “all” and picks{" "}
          <Side of="h" />. <a href={appLink(BIRDS)}>Try it, then change “all” to “some”.</a>
        </p>
      </Exercise>
    </ol>
  );
}
