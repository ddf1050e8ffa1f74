import type { ComponentChildren } from "preact";
import { Side, type SideName } from "../../ui";
import { type Answer, type Conflict, OTHER, SIDES, type Span } from "../comparison";
import { listed, Quote } from "./Quote";

interface ReasonProps {
  answer: Answer;
  lang: string;
}

const CLASHES: Record<Conflict["kind"], string> = {
  negation: "One denies what the other says",
  antonym: "They use opposites",
  number: "Their numbers differ",
  roles: "They differ in who does what",
  exclusion: "They name things that rule each other out",
};

/** Why the answer is what it is, in two or three sentences. */
export function Reasons(props: ReasonProps) {
  const { answer } = props;
  const [conflict] = answer.conflicts;
  return (
    <p class="reasons">
      {conflict ? <Clash conflict={conflict} lang={props.lang} /> : <Leftovers {...props} />}{" "}
      <Reversal {...props} />
    </p>
  );
}

function Clash({ conflict, lang }: { conflict: Conflict; lang: string }) {
  const places = SIDES.flatMap((side) => {
    const span = conflict[side];
    return span ? [[<Quote key="word" of={span} lang={lang} />, " in ", <Side key="side" of={side} />]] : [];
  });
  return (
    <>
      {CLASHES[conflict.kind]}
      {places.length > 0 && [": ", listed(places)]}.
    </>
  );
}

function Leftovers({ answer, lang }: ReasonProps) {
  const left = (side: SideName): ComponentChildren[] => {
    const words = answer[side].words.filter((word) => word.left_over).map((word) => word.text);
    return [...new Set(words)].map((word) => (
      <mark key={word} class={`side-${side}`} lang={lang}>
        {word}
      </mark>
    ));
  };
  if (answer.relation === "equivalent") return <>Neither says anything of weight that the other does not.</>;
  if (answer.relation === "h_more_general" || answer.relation === "t_more_general") {
    const specific = answer.relation === "h_more_general" ? "t" : "h";
    const more = left(specific);
    return (
      <>
        <Side of={specific} /> says all that <Side of={OTHER[specific]} /> says, and more
        {more.length > 0 && [": ", listed(more)]}.
      </>
    );
  }
  return SIDES.filter((side) => left(side).length).map((side) => (
    <>
      Only <Side of={side} /> says {listed(left(side))}.{" "}
    </>
  ));
}

/** Under "all" or "no", the narrower word makes the more general sentence, which surprises most readers. */
function Reversal({ answer, lang }: ReasonProps) {
  if (!answer.relation.endsWith("more_general")) return null;
  const general = answer.relation === "h_more_general" ? "h" : "t";
  const word = answer[general].words.find(({ link, reversed_by }) => reversed_by && link === "kind-of");
  if (!word?.reversed_by || !word.supplier) return null;
  const quote = (span: Span) => <Quote of={span} lang={lang} />;
  return (
    <>
      {quote(word.reversed_by)} turns the direction round: what holds for {quote(word.supplier)} holds for{" "}
      {quote(word)}. So <Side of={general} /> is the weaker claim, though its word is narrower.
    </>
  );
}
