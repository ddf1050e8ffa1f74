import { hydrate } from "preact";
import "../ui/styles/index.css";
import "./page.css";
import "./comparer.css";
import "./pair/pair.css";
import "./answer/answer.css";
import "./aiss/aiss.css";
import "./share/share.css";
import { openExercise } from "../exercise/open";
import { interpreter, isFramed, openPage } from "../runtime";
import { App } from "./App";

const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const root = document.getElementById("app") as HTMLElement;
openPage().then(() => {
  if (openExercise(site, root)) return;
  if (!isFramed()) interpreter("foreground"); // Its downloads need not wait for the page to be drawn.
  hydrate(<App site={site} />, root);
});
