import { type Built, html } from "../ui/html";
import { App } from "./App";
import type { Site } from "./site";

export function renderDocument(built: Built<Site>): string {
  return html(built, {
    title: "Broadly: which sentence is the more general?",
    description:
      "Paste two sentences and see which is the more general, and why. It all runs in your browser.",
    body: <App site={built.site} />,
  });
}
