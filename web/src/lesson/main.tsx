import { hydrate, render } from "preact";
import "../ui/styles/index.css";
import "./lesson.css";
import { openPage } from "../runtime";
import { isEmbed, Page, readLink } from "./Page";

const site = JSON.parse(document.getElementById("site")?.textContent ?? "");
const app = document.getElementById("app") as HTMLElement;
const link = readLink();
if (isEmbed(link)) app.replaceChildren();
openPage().then(() => {
  (isEmbed(link) ? render : hydrate)(<Page site={site} first={link} />, app);
  document.documentElement.removeAttribute("data-unread-link");
  document.documentElement.dataset.state = "ready";
});
