/** The lesson's figures of AISs. They are the view “See why”, in smaller portions. */

import type { ComponentChildren } from "preact";
import { type LessonSite, type Pair, type ShareFigures, SIDES, type Side, type ToyPair } from "../bridge";
import { Figure, Sentences } from "../figure/Figure";
import { useLesson } from "../i18n/messages/lesson";
import { useWhy } from "../i18n/messages/why";
import { CallStatus, Notice } from "../ui";
import { AissOutcome, Balance } from "../views/why/Balance";
import { useChoice } from "../views/why/choice";
import { switched } from "../views/why/figures";
import { HeatMap } from "../views/why/HeatMap";
import { Links } from "../views/why/Links";
import { Readout } from "../views/why/Readout";
import { Summary } from "../views/why/Summary";
import { SentenceBoxes } from "./SentenceBoxes";
import { useExample } from "./use-example";

interface ToySentencesProps {
  built: LessonSite["sentences"];
  toy: Pick<ToyPair, "corpus" | "measure">;
  children: ComponentChildren;
}

export function ToySentences({ built, toy, children }: ToySentencesProps) {
  const t = useLesson();
  const { args, value: figures, call, change } = useExample("lesson.sentences", built, toy);
  return (
    <div class="card stack" data-testid="sentences">
      <div class="lesson-controls">
        <SentenceBoxes pair={args} change={change} />
        {children}
      </div>
      <CallStatus of={call} />
      {!call.failure &&
        (figures ? <ToyShares figures={figures} pair={args} /> : <Notice>{t("useCorpus")}</Notice>)}
    </div>
  );
}

function ToyShares({ figures, pair }: { figures: ShareFigures; pair: Pair }) {
  const [t, why] = [useLesson(), useWhy()];
  const choice = useChoice(figures);
  const unknown = SIDES.flatMap((side) => figures.unknown[side]);
  return (
    <Figure name="heat-map" title={why("heat.title")} about={<Sentences pair={pair} lang="en" />}>
      <HeatMap figures={figures} lang="en" {...choice} />
      <Readout figures={figures} lang="en" {...choice} />
      <Balance figures={figures} />
      <p role="status">
        <AissOutcome of={figures.whole} /> {unknown.length > 0 && t("leftOut", { words: t.list(unknown) })}
      </p>
    </Figure>
  );
}

export function Slip({ built }: { built: LessonSite["slip"] }) {
  const why = useWhy();
  const { args, value: figures, call, change } = useExample("lesson.in_english", built, {}, ["language:en"]);
  const choice = useChoice(figures);
  const onSwitch = (side: Side, term: string, on: boolean) =>
    change({ off: switched(args.off, side, term, on) });
  return (
    <div class="card" data-testid="slip">
      <Figure name="links" title={why("links.title")} about={<Sentences pair={args} lang="en" />}>
        <Summary {...{ figures, onSwitch }} lang="en" onReset={() => change(built.args)} />
        <CallStatus of={call} />
        <Links {...{ figures, onSwitch }} off={args.off} lang="en" {...choice} />
        <Readout figures={figures} lang="en" {...choice} />
      </Figure>
    </div>
  );
}
