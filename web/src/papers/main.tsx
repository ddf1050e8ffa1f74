import { hydrate } from "preact";
import "../ui/styles/index.css";
import "./papers.css";
import { openPage } from "../runtime";
import { Papers } from "./Papers";

const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
openPage();
hydrate(<Papers site={site} />, document.getElementById("app") as HTMLElement);
document.documentElement.dataset.state = "ready";
