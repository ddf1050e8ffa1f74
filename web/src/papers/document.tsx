import type { PapersSite } from "../bridge";
import { type Built, html } from "../ui/html";
import { Papers } from "./Papers";

export function renderDocument(built: Built<PapersSite>): string {
  return html(built, {
    title: "Broadly: The papers, rerun",
    description:
      "The experiments of Pais & Dias (2020) and Kozareva et al. (2006), run again on public pairs.",
    body: <Papers site={built.site} />,
  });
}
