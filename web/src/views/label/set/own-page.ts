import type { Explained, GivenHandout } from "../../../exercise/handout";
import { deflated } from "../../../exercise/packing";
import { call } from "../../../runtime";
import { load } from "../../../runtime/assets";
import { manifest } from "../../../runtime/manifest";
import { modelOf, tableOf, titleOf } from "./sets";

const STUDENTS_ASSETS = /^(view-exercise\.|chunk-|messages-)/;

export const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll('"', "&quot;").replaceAll("<", "&lt;");

const copied = (selector: string) =>
  Array.from(document.querySelectorAll(selector), (element) => element.outerHTML).join("\n");

const data = (id: string, value: object) =>
  `<script type="application/json" id="${id}">${JSON.stringify(value).replaceAll("<", "\\u003c")}</script>`;

/** What the methods say of each pair, worked out now since the file cannot. */
export async function explain(
  handout: GivenHandout,
  withResidual: boolean,
  report: (done: number, total: number) => void,
): Promise<(Explained | null)[]> {
  const explained: (Explained | null)[] = [];
  for (const { kind, text, hypothesis = "" } of handout.questions) {
    report(explained.length, handout.questions.length);
    if (kind === "write") {
      explained.push(null);
      continue;
    }
    const pair = { text, hypothesis, lang: handout.lang };
    const [result, answered] = await Promise.all([
      call("pair.score", { ...pair, table: null }, tableOf(handout)),
      withResidual ? call("answer.by_model", pair, modelOf(handout)) : null,
    ]);
    explained.push({ result, answered });
  }
  return explained;
}

/** The scripts and the font may be passed on only with their licences. */
async function licences(): Promise<string> {
  if (manifest().embedded) return copied("#licences");
  const response = await fetch("licences.txt");
  return `<template id="licences">${escaped(await response.text())}</template>`;
}

export async function ownPage(handout: GivenHandout): Promise<string> {
  const assets = Object.entries(manifest().assets).filter(([name]) => STUDENTS_ASSETS.test(name));
  const embedded = assets.map(
    async ([name, { url }]) =>
      `<script type="text/plain" id="${url}">${await deflated(await load(name))}</script>`,
  );
  return `<!doctype html>
<html lang="en" data-state="loading">
<head>
<meta charset="utf-8">
${document.querySelector("meta[http-equiv]")?.outerHTML}
${data("manifest", { ...manifest(), embedded: true, assets: Object.fromEntries(assets), needs: {} })}
<title>${escaped(titleOf(handout))}</title>
${copied("meta[name=viewport], link[rel=icon], head > script:not([type], [src]), head > style:not([id], [class])")}
</head>
<body>
${copied(".too-old")}
<div id="app"></div>
${data("exercise", handout)}
${(await Promise.all(embedded)).join("\n")}
${copied("#site, body > script[type=module]")}
${await licences()}
</body>
</html>
`;
}
