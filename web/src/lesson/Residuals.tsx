import { samePair } from "../app/comparison";
import { pairOf } from "../app/state";
import type { LessonSite, Pair } from "../bridge";
import { Figure, Sentences } from "../figure/Figure";
import { useLesson } from "../i18n/messages/lesson";
import { useWhy } from "../i18n/messages/why";
import { useCall } from "../runtime";
import { Button, CallStatus, Notice } from "../ui";
import { Bits } from "../views/why/residual/Bits";
import { useEmbedding, useSetting } from "./embedding";
import { SentenceBoxes } from "./SentenceBoxes";

/** The residual on a few pairs that the build answered. The model is fetched only for the reader's own. */
export function Residuals({ site: { residuals } }: { site: LessonSite }) {
  const [t, why] = [useLesson(), useWhy()];
  const [typed, type] = useSetting<Pair>(
    "lesson.residual",
    pairOf(residuals[0] ?? { text: "", hypothesis: "" }),
  );
  // Choosing an example leaves the reader's own sentences in place, to come back to.
  const [{ example }, choose] = useSetting("lesson.residual-example", { example: -1 });
  const pair = pairOf(residuals[Number(example)] ?? typed);
  const isBuilt = (pair: Pair) => residuals.find((each) => samePair(each, pair));
  const built = isBuilt(pair);
  const call = useCall("answer.by_model", built ? null : { ...pair, lang: "en" }, {
    needs: ["answer:en"],
    model: true,
  });
  const shown = built ?? call.value;
  const { figure, code } = useEmbedding("residual", { ...pair });
  const edit = (change: Partial<Pair>) => {
    type({ ...pair, ...change });
    choose({ example: -1 });
  };
  return (
    <div class="card stack" data-testid="residual">
      <div class="lesson-choices needs-script">
        {residuals.map((each, example) => (
          <Button key={each.text} lang="en" aria-pressed={each === built} onClick={() => choose({ example })}>
            {each.text}
          </Button>
        ))}
        {built && !isBuilt(typed) && (
          <Button kind="quiet" onClick={() => choose({ example: -1 })}>
            {t("residual.mine")}
          </Button>
        )}
      </div>
      <div class="lesson-controls lesson-sentences needs-script">
        <SentenceBoxes pair={pair} change={edit} />
      </div>
      <CallStatus of={call} />
      {shown === null && !call.pending && <Notice>{t("residual.tooLong")}</Notice>}
      {shown && (
        <Figure
          {...figure}
          alone={false}
          onEmbed={figure.alone ? undefined : figure.onEmbed}
          title={why("bits.title")}
          about={<Sentences pair={shown} lang="en" />}
        >
          <Bits answered={shown} lang="en" />
        </Figure>
      )}
      {code}
    </div>
  );
}
