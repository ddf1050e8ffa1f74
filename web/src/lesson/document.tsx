import { type Built, html } from "../ui/html";
import { Lesson, TITLE } from "./Lesson";
import type { Site } from "./site";

export function renderDocument(built: Built<Site>): string {
  return html(built, {
    title: `Broadly: ${TITLE}`,
    description: "A short lesson, from counts to measures to AISs, with live examples and six exercises.",
    body: <Lesson site={built.site} />,
  });
}
