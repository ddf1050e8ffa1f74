// Takes the snapshot that src/runtime/engine.mjs restores, after running a script that imports what it holds.
// Usage: node snapshot.mjs SCRIPT FOLDER. FOLDER has `library` and `files`, a pack, and gets the rest.
import { readFileSync, writeFileSync } from "node:fs";
import { LIBRARY, load, memoryOf, toggleDifference, unpack, write } from "../src/runtime/engine.mjs";
import { create } from "./create.mjs";

const [script = "", folder = ""] = process.argv.slice(2);

// Nothing of this machine or this moment may enter, so that the same code gives the same file.
process.env.TZ = "UTC";
Date.now = performance.now = () => 0;
const config = {
  _makeSnapshot: true,
  _sysExecutable: "python",
  args: ["-B"],
  env: { PYTHONPATH: "/lib/python3.14", PYTHONHASHSEED: "0", LANG: "C.UTF-8" },
  async fsInit(/** @type {import("pyodide").PyodideAPI["FS"]} */ fs) {
    unpack(fs, readFileSync(`${folder}/files`));
    write(fs, LIBRARY, new Uint8Array(1)); // It is linked already, but Python looks for its file.
  },
};

/** @type {import("../src/runtime/engine.mjs").Layout} */
const layout = { stack: [0, 0], slots: [], functions: 0, header: [] };
let fresh = new Uint8Array();
const pyodide = await load(
  { library: readFileSync(`${folder}/library`), create, config },
  (exports, table) => {
    const slotOf = new Map(Array.from({ length: table.length }, (_, slot) => [table.get(slot), slot]));
    layout.slots.push(Object.values(exports).map((each) => slotOf.get(each) ?? 0));
  },
  (module) => {
    layout.stack = [module.___stack_low, module.___stack_high];
    layout.functions = module.wasmTable.length;
    fresh = memoryOf(module, layout.stack);
  },
);
const module = /** @type {any} */ (pyodide)._module;
const [functions, room] = [module.wasmTable.length, module.HEAPU8.length];

/** What is left in freed memory would be a third of the download. */
function wipeFreedMemory() {
  const end = module.HEAPU32[module._emscripten_get_sbrk_ptr() / 4];
  const taken = [];
  for (let size = 1 << 16; size > 0; size = size > 512 ? size / 2 : size - 4) {
    let block = module._malloc(size);
    for (; block + size < end; block = module._malloc(size)) {
      module.HEAPU8.fill(0, block, block + size);
      taken.push(block);
    }
    module.HEAPU8.fill(0, block, block + size);
    module._free(block);
  }
  for (const block of taken) module._free(block);
}

try {
  pyodide.runPython(readFileSync(script, "utf8"), { filename: script.replace(/.*[/\\]/, "") });
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
wipeFreedMemory();
if (module.wasmTable.length !== functions || module.HEAPU8.length !== room)
  throw new Error("The imports added functions or memory, which a restored Python would lack.");

const whole = /** @type {any} */ (pyodide).makeMemorySnapshot();
layout.header = [...whole.subarray(0, whole.length - room)];
const memory = memoryOf(module, layout.stack);
toggleDifference(memory, fresh);
writeFileSync(`${folder}/memory`, memory);
writeFileSync(`${folder}/layout.json`, JSON.stringify(layout));
writeFileSync(`${folder}/loaded.json`, pyodide.runPython("loaded()"));
