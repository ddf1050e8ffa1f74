// Makes calls as the page's worker would, and prints a line of JSON with each outcome.
// Usage: node call.mjs FOLDER. FOLDER has the site's assets by name, and `calls.json` with each call's packs.
import { readFileSync } from "node:fs";
import { restore, unpack } from "../src/runtime/engine.mjs";
import { create } from "./create.mjs";

const read = (/** @type {string} */ name) => new Uint8Array(readFileSync(`${process.argv[2]}/${name}`));
const readJson = (/** @type {string} */ name) => JSON.parse(new TextDecoder().decode(read(name)));
/** @type {{name: string, args: object, packs: string[]}[]} */
const calls = readJson("calls.json");

const pyodide = await restore({ library: read("numpy"), create }, readJson("python-layout"), async () =>
  read("python-memory"),
);
const dispatch = pyodide.pyimport("bridge.dispatch");
unpack(pyodide.FS, read("modules"));
dispatch.connect(() => {});
for (const { name, args, packs } of calls) {
  for (const pack of packs) unpack(pyodide.FS, read(pack));
  pyodide.pyimport("bridge.deferred").notice_new_files();
  let reply = dispatch.call(name, JSON.stringify(args));
  while (!reply.length) reply = dispatch.resume();
  console.log(reply.get(0));
}
