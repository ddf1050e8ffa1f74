import { hydrate } from "preact";
import "../ui/styles/index.css";
import "./lesson.css";
import { Lesson } from "./Lesson";

const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
hydrate(<Lesson site={site} />, document.getElementById("app") as HTMLElement);
document.documentElement.dataset.state = "ready";
