import type { VNode } from "preact";
import { renderToString } from "preact-render-to-string";

/** What the build hands to a page's `renderDocument`. */
export interface Built<Site> {
  site: Site;
  css: string;
  script: string;
  /** Raw HTML for the start of the head. */
  head: string;
}

const ICON = encodeURIComponent(
  '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><circle cx="16" cy="16" r="15" fill="#e9a957"/><circle cx="19" cy="19" r="7.5" fill="#1b5e94"/></svg>',
);

interface Content {
  title: string;
  description: string;
  body: VNode;
}

/** A whole HTML page, drawn at build time. Its script finds `site` in #site, and hydrates #app. */
export function html(
  { site, css, script, head }: Built<unknown>,
  { title, description, body }: Content,
): string {
  return `<!doctype html>
<html lang="en" data-state="loading">
<head>
<meta charset="utf-8">
${head}
<meta name="viewport" content="width=device-width, initial-scale=1">
${renderToString(<title>{title}</title>)}
${renderToString(<meta name="description" content={description} />)}
<link rel="icon" href="data:image/svg+xml,${ICON}">
<style>${css}</style>
</head>
<body>
<div id="app">${renderToString(body)}</div>
<script type="application/json" id="site">${JSON.stringify(site).replaceAll("<", "\\u003c")}</script>
<script type="module">${script}</script>
</body>
</html>
`;
}
