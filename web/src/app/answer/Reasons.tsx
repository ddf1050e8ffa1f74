import { Side, type SideName } from "../../ui";
import { type Answer, broaderThan, type Conflict, OTHER, SIDES, type Span, type Word } from "../comparison";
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
};

/** Why the answer is what it is, in two or three sentences. */
export function Reasons({ answer, lang }: ReasonProps) {
  const [conflict] = answer.conflicts;
  const general = SIDES.find((side) => answer.relation === `${side}_more_general`);
  const reasons = () => {
    if (general) return <Direction {...{ answer, lang, general }} />;
    if (answer.relation === "equivalent") return "Neither says anything of weight that the other does not.";
    return conflict ? <Clash conflict={conflict} lang={lang} /> : <Differences answer={answer} lang={lang} />;
  };
  return <p class="reasons">{reasons()}</p>;
}

function Clash({ conflict, lang }: { conflict: Conflict; lang: string }) {
  if (conflict.kind === "roles" && conflict.t) {
    return (
      <>
        {CLASHES.roles}:{" "}
        <mark class="conflict" lang={lang}>
          {conflict.t.text}
        </mark>{" "}
        has a different part in each.
      </>
    );
  }
  const places = SIDES.flatMap((side) => {
    const span = conflict[side];
    return span ? (
      <>
        <mark class="conflict" lang={lang}>
          {span.text}
        </mark>{" "}
        in <Side of={side} />
      </>
    ) : (
      []
    );
  });
  return (
    <>
      {CLASHES[conflict.kind]}
      {places.length > 0 && [": ", places[0], places[1] && [", against ", places[1]]]}.
    </>
  );
}

const leftOver = (answer: Answer, side: SideName) => answer[side].words.filter((word) => word.left_over);

function highlighted(words: Word[], side: SideName, lang: string) {
  return listed(
    [...new Set(words.map((word) => word.text))].map((text) => (
      <mark key={text} class={`side-${side}`} lang={lang}>
        {text}
      </mark>
    )),
  );
}

function Differences({ answer, lang }: ReasonProps) {
  const blocker = SIDES.flatMap((side) => leftOver(answer, side)).find((word) => word.counts_for === "both");
  return (
    <>
      {SIDES.filter((side) => leftOver(answer, side).length).map((side) => (
        <>
          Only <Side of={side} /> has {highlighted(leftOver(answer, side), side, lang)}.{" "}
        </>
      ))}
      {blocker && (
        <>
          <Quote of={blocker} lang={lang} /> leaves it open whether the rest is so.
        </>
      )}
    </>
  );
}

function Direction({ answer, lang, general }: ReasonProps & { general: SideName }) {
  const specific = OTHER[general];
  const stated = (side: SideName) => leftOver(answer, side).filter((word) => word.counts_for !== "other");
  const [added, unsupplied] = [stated(specific), stated(general)];
  return (
    <>
      {added.length > 0 && (
        <>
          <Side of={specific} /> says {unsupplied.length ? "nearly all" : "all"} that <Side of={general} />{" "}
          says, and more: {highlighted(added, specific, lang)}.{" "}
        </>
      )}
      {unsupplied.length > 0 && (
        <>
          Only <Side of={general} /> has {highlighted(unsupplied, general, lang)}, which is little beside what
          they share.{" "}
        </>
      )}
      <Reversal {...{ answer, lang, general }} />
    </>
  );
}

/** Under "all" or "no", a narrower or an added word makes the more general sentence, which surprises most readers. */
function Reversal({ answer, lang, general }: ReasonProps & { general: SideName }) {
  const word = leftOver(answer, general).find(({ counts_for }) => counts_for === "other");
  if (!word?.reversed_by) return null;
  const quote = (span: Span) => <Quote of={span} lang={lang} />;
  const marked = highlighted([word], general, lang);
  const side = <Side of={general} />;
  if (word.reversed_by.start === word.start) {
    return (
      <>
        With {marked}, {side} commits itself to less.
      </>
    );
  }
  const broader = broaderThan(word, answer[OTHER[general]]);
  return broader ? (
    <>
      {quote(word.reversed_by)} turns the direction round: what is said of {quote(broader)} covers {marked}{" "}
      too. So {side} is the weaker claim, though its word is narrower.
    </>
  ) : (
    <>
      {quote(word.reversed_by)} turns the direction round: there, adding {marked} makes {side} claim less, not
      more.
    </>
  );
}
