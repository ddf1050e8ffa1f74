import { useLayoutEffect } from "preact/hooks";
import type { LessonSite } from "../bridge";
import { UI_LANGUAGES } from "../i18n";
import { useLesson } from "../i18n/messages/lesson";
import { useWhy } from "../i18n/messages/why";
import { CallStatus, Select } from "../ui";
import { Formulas, useLighting } from "../views/why/Working";
import { useMeasures } from "../views/why/wording";
import { Counting, WordChoices } from "./Counting";
import { Exercises } from "./Exercises";
import { Slip, ToySentences } from "./examples";
import { useProse } from "./prose";
import { Relations } from "./Relations";
import { Residuals } from "./Residuals";
import { useExample } from "./use-example";

const LANGUAGES = Object.entries(UI_LANGUAGES).map(([value, label]) => ({ value, label, lang: value }));

export function Lesson({ site }: { site: LessonSite }) {
  const t = useLesson();
  const prose = useProse();
  const { slip, english } = site;
  const app = `index.html#ui=${t.lang}`;
  useLayoutEffect(() => {
    document.title = `Broadly: ${t("title")}`;
  }, [t]);
  return (
    <div class="lesson">
      <header>
        <a href={app}>← Broadly</a>
        <div class="needs-script">
          <Select
            label={t("language")}
            hideLabel
            value={t.lang}
            options={LANGUAGES}
            onChange={(ui) => location.replace(`#ui=${ui}`)}
          />
        </div>
      </header>
      <main>
        <h1>{t("title")}</h1>
        {t.lang !== "en" && <p class="note">{t("translated")}</p>}
        {prose("opening")}

        <h2>1. {t("relations.title")}</h2>
        {prose("relations.sets")}
        <Relations />
        {prose("relations.monotonicity")}

        <OnTheToyCorpus site={site} />

        <h2>5. {t("fails.title")}</h2>
        {prose("fails.pair", {
          documents: english.documents,
          text: slip.args.text,
          hypothesis: slip.args.hypothesis,
        })}
        <Slip built={slip} />
        {prose("fails.three")}
        <ul>
          <li>{prose("fails.little", { documents: english.with_a })}</li>
          <li>{prose("fails.common")}</li>
          <li>{prose("fails.bag")}</li>
        </ul>

        <h2>6. {t("residual.title")}</h2>
        {prose("residual.idea")}
        <Residuals site={site} />
        {prose("residual.verdict")}
        {prose("residual.price")}

        <h2>{t("exercises.title")}</h2>
        {prose("exercises.corpus")}
        <Exercises answers={site.answers} />
      </main>
      <footer class="note">
        {prose("source", {
          papers: (text) => <a href="papers.html">{text}</a>,
          link: (text) => <a href={app}>{text}</a>,
        })}
      </footer>
    </div>
  );
}

/** Steps 2 to 4 share one corpus and one measure. */
function OnTheToyCorpus({ site }: { site: LessonSite }) {
  const [t, why] = [useLesson(), useWhy()];
  const prose = useProse();
  const { options, note } = useMeasures();
  const example = useExample("lesson.words", site.words);
  const lighting = useLighting();
  const { working } = example.value;
  const { corpus, measure } = example.args;
  const measureSelect = (
    <Select
      label={why("measure")}
      value={measure}
      options={options(site.measures)}
      onChange={(measure) => example.change({ measure })}
    />
  );
  return (
    <>
      <h2>2. {t("count.title")}</h2>
      {prose("count.heaps")}
      <Counting example={example} built={site.words.args.corpus} />

      <h2>3. {t("measure.title")}</h2>
      {prose("measure.inclusion")}
      {prose("measure.asymmetric")}
      <div class="card stack" data-testid="measure">
        <div class="lesson-controls">
          <WordChoices example={example} />
          {measureSelect}
        </div>
        <Formulas {...{ working, lighting }} lang="en" />
        {note(working.measure) && <p class="note">{note(working.measure)}</p>}
        <CallStatus of={example.call} />
      </div>
      {prose("measure.others")}

      <h2>4. {t("sentences.title")}</h2>
      {prose("sentences.average")}
      <ToySentences built={site.sentences} toy={{ corpus, measure }}>
        {measureSelect}
      </ToySentences>
    </>
  );
}
