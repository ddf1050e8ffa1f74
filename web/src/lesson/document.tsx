import type { LessonSite } from "../bridge";
import messages from "../i18n/messages/lesson/en.json";
import { type Built, html } from "../ui/html";
import { Page } from "./Page";

export function renderDocument(built: Built<LessonSite>): string {
  return html(built, {
    title: `Broadly: ${messages.title}`,
    description:
      "A short lesson on entailment, from counts to AISs to the residual, with live figures and exercises.",
    body: <Page site={built.site} first={new URLSearchParams()} />,
  });
}
