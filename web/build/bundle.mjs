// Bundles the pages, views and workers. Reads a JSON request on standard input and prints the result.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { basename } from "node:path";
import { compileFunction } from "node:vm";
import { build } from "esbuild";
import { catalogues } from "./messages.mjs";

/** @type {{pages: Record<string, {folder: string, site: unknown}>, standalone: boolean}} */
const request = JSON.parse(readFileSync(0, "utf8"));
const require = createRequire(import.meta.url);

const BROWSERS = require("./browsers.json");

const views = (existsSync("src/views") ? readdirSync("src/views") : [])
  .filter((name) => existsSync(`src/views/${name}/view.json`))
  .map((name) => ({ name, ...require(`../src/views/${name}/view.json`) }))
  .sort((a, b) => a.order - b.order);
for (const { name, group } of views)
  if (!["understand", "teach", "research"].includes(group))
    throw new Error(`src/views/${name}/view.json needs a "group": understand, teach or research.`);

/**
 * @param {import("esbuild").BuildOptions} options
 * @param {Record<string, unknown>} constants
 */
async function bundle(options, constants = {}) {
  const defined = Object.entries({ BROWSERS, VIEWS: views, STANDALONE: request.standalone, ...constants });
  const { outputFiles } = await build({
    bundle: true,
    format: "esm",
    target: [
      ...Object.entries(BROWSERS).map(([name, version]) => name.toLowerCase() + version),
      `ios${BROWSERS.Safari}`,
    ],
    minify: true,
    charset: "utf8",
    outdir: "out",
    loader: { ".woff2": "dataurl", ".svg": "dataurl" },
    define: Object.fromEntries(defined.map(([name, value]) => [name, JSON.stringify(value)])),
    ...options,
    write: false,
  });
  return Object.fromEntries(outputFiles.map((file) => [basename(file.path), file.text]));
}

/** @type {(entry: string, options?: import("esbuild").BuildOptions, constants?: Record<string, unknown>) => Promise<string>} */
const single = async (entry, options, constants) =>
  (await bundle({ entryPoints: { only: entry }, ...options }, constants))["only.js"] ?? "";

// The student's screen is fetched like a view, though no menu lists it.
const fetched = {
  ...Object.fromEntries(views.map(({ name }) => [name, `views/${name}`])),
  exercise: "exercise",
};

const modules = await bundle({
  splitting: true,
  entryPoints: Object.fromEntries([
    ["bold", "src/ui/styles/bold.css"],
    ...Object.values(request.pages).map(({ folder }) => [folder, `src/${folder}/main.tsx`]),
    ...Object.entries(fetched).map(([name, folder]) => [`view-${name}`, `src/${folder}/index.tsx`]),
  ]),
});

/** A module and all that it imports. @type {(name: string) => string[]} */
const closure = (name) => [
  name,
  ...(modules[name]?.match(/(?<="\.\/)chunk-\w+\.js(?=")/g) ?? []).flatMap(closure),
];

const prelude = await single("src/runtime/prelude.ts", { format: "iife", target: "es5" });

/** @param {{folder: string, site: unknown}} page */
async function render({ folder, site }) {
  const ENTRY = `${folder}.js`;
  const MODULES = Object.fromEntries(closure(ENTRY).map((name) => [name, modules[name]]));
  // In a script element, "<!--" can keep the closing tag from being seen.
  const script = (await single("src/runtime/boot.ts", {}, { ENTRY, MODULES })).replaceAll("<!--", "<\\!--");
  const renderer = await single(`src/${folder}/document.tsx`, { platform: "node", format: "cjs" });
  const module = { exports: { renderDocument: (/** @type {object} */ _) => "" } };
  compileFunction(renderer, ["module", "require"])(module, require);
  const css = modules[`${folder}.css`] ?? "";
  const html = module.exports.renderDocument({ site, css, prelude, script, head: "<!--head-->" });
  return { scripts: [prelude, script], html };
}

const PYODIDE_LOCK = JSON.stringify({ info: require("pyodide/pyodide-lock.json").info, packages: {} });
const styles = Object.keys(fetched)
  .map((name) => `view-${name}.css`)
  .filter((name) => name in modules);
const lazy = ["bold.css", ...styles, ...Object.keys(fetched).flatMap((name) => closure(`view-${name}.js`))];
const pages = Object.entries(request.pages).map(async ([name, page]) => [name, await render(page)]);

process.stdout.write(
  JSON.stringify({
    pages: Object.fromEntries(await Promise.all(pages)),
    views: Object.fromEntries(lazy.map((name) => [name, modules[name]])),
    catalogues: catalogues(),
    worker: await single("src/runtime/worker.ts", { external: ["node:*", "ws"] }, { PYODIDE_LOCK }),
    service_worker: await single("src/runtime/service-worker.ts", { format: "iife" }),
  }),
);
