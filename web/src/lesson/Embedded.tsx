import { useHeightMessages } from "../app/frame";
import type { LessonSite } from "../bridge";
import { useLesson } from "../i18n/messages/lesson";
import { useWhy } from "../i18n/messages/why";
import { Notice } from "../ui";
import { Counting } from "./Counting";
import { Linked } from "./embedding";
import { Relations } from "./Relations";
import { Residuals } from "./Residuals";
import { useExample } from "./use-example";

function ToyCorpus({ site }: { site: LessonSite }) {
  return <Counting example={useExample("lesson.words", site.words)} built={site.words.args.corpus} />;
}

const FIGURES = { relations: Relations, corpus: ToyCorpus, residual: Residuals };

export function Embedded({ site, link }: { site: LessonSite; link: URLSearchParams }) {
  const [t, why] = [useLesson(), useWhy()];
  const name = link.get("figure") ?? "corpus";
  const Shown = Object.entries(FIGURES).find(([key]) => key === name)?.[1];
  useHeightMessages();
  return (
    <Linked.Provider value={link}>
      <main class="lesson lesson-embed">
        <h1 class="visually-hidden">{t("title")}</h1>
        {Shown ? (
          <Shown site={site} />
        ) : (
          <Notice>{why("noFigure", { name, names: t.list(Object.keys(FIGURES), "disjunction") })}</Notice>
        )}
        <a class="note" href={`lesson.html#ui=${t.lang}`} target="_blank" rel="noopener">
          {t("embed.open")}
        </a>
      </main>
    </Linked.Provider>
  );
}
