// Starts Pyodide from a snapshot of its memory, taken by the build with NumPy and AISs imported.
// JavaScript, because the build runs it in Node as it is.
//
// Pyodide's own snapshots cannot hold NumPy, which is a dynamic library. Here that library is linked
// before any code has run, so it lies at the same addresses whether a snapshot is taken or restored.
import { loadPyodide } from "pyodide";

/**
 * @typedef {import("pyodide").PyodideAPI} Pyodide
 * @typedef {any} Emscripten The module under Pyodide, which has no public type.
 * @typedef {object} Parts
 * @property {Uint8Array} library NumPy's compiled core.
 * @property {(settings: Emscripten) => Promise<Emscripten>} create The default export of Pyodide's script.
 * @property {import("pyodide").PyodideConfig} [config]
 *
 * @typedef {object} Layout
 * @property {[number, number]} stack Holds nothing between calls, so a snapshot leaves it out.
 * @property {number[][]} slots For Python and for the library, where its exports are in the table of functions.
 * @property {number} functions The length of that table.
 * @property {number[]} header The bytes that Pyodide itself puts before the memory.
 */

export const NOWHERE = "https://pyodide.invalid/";
export const LIBRARY =
  "/lib/python3.14/site-packages/numpy/_core/_multiarray_umath.cpython-314-wasm32-emscripten.so";
const SPARE_BYTES = 1 << 21;
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...new Uint8Array(18));

/**
 * Boots Python, or only readies it for a snapshot if the config has one.
 * @param {Parts} parts
 * @param {(exports: WebAssembly.Exports, table: WebAssembly.Table) => void} onInstance
 * @param {(module: Emscripten) => void} onLinked
 */
export function load({ library, create, config }, onInstance, onLinked) {
  // Pyodide asks for its standard library, which is in the snapshot and in packs instead.
  globalThis.fetch = async () => new Response(EMPTY_ZIP);

  /** @param {Emscripten} module */
  function linkLibrary(module) {
    const { Instance } = WebAssembly;
    WebAssembly.Instance = new Proxy(Instance, {
      construct(_, [compiled, imports]) {
        WebAssembly.Instance = Instance;
        const instance = new Instance(compiled, imports);
        onInstance(instance.exports, module.wasmTable);
        return instance;
      },
    });
    module.newDSO(LIBRARY, undefined, module.loadWebAssemblyModule(library, {}, LIBRARY, {}));
    onLinked(module);
  }

  /** @param {Emscripten} module */
  function createPyodideModule(module) {
    const { instantiateWasm } = module;
    /** @type {(imports: {env: Record<string, unknown>}, receive: Function) => unknown} */
    module.instantiateWasm = (imports, receive) => {
      // Emscripten would take a fifth more than is asked for, and a heap never shrinks.
      imports.env.emscripten_resize_heap = (/** @type {number} */ size) =>
        module.growMemory((size >>> 0) + SPARE_BYTES) ?? 0;
      return instantiateWasm(imports, (/** @type {any} */ instance, /** @type {unknown} */ compiled) => {
        onInstance(instance.exports, instance.exports.__indirect_function_table);
        receive(instance, compiled);
        linkLibrary(module);
      });
    };
    return create(module);
  }

  return loadPyodide({ ...config, stdLibURL: `${NOWHERE}stdlib`, createPyodideModule });
}

/**
 * A copy of the memory that is in use.
 * @param {Emscripten} module
 * @param {Layout["stack"]} stack
 */
export function memoryOf(module, [low, high]) {
  const end = module.HEAPU32[module._emscripten_get_sbrk_ptr() / 4];
  const memory = new Uint8Array(low + end - high);
  memory.set(module.HEAPU8.subarray(0, low));
  memory.set(module.HEAPU8.subarray(high, end), low);
  return memory;
}

/**
 * Turns memory into its difference from what was freshly linked, and back. Zeros cost no download.
 * @type {(memory: Uint8Array, fresh: Uint8Array) => void}
 */
export function toggleDifference(memory, fresh) {
  const [words, others] = [new Int32Array(memory.buffer), new Int32Array(fresh.buffer)];
  for (let at = 0; at < others.length; at++) words[at] = Number(words[at]) ^ Number(others[at]);
}

/**
 * @param {Parts} parts
 * @param {Layout} layout
 * @param {() => Promise<Uint8Array>} getMemory Asked only once all else is ready. The memory is used up.
 */
export function restore({ library, create, config }, { stack, slots, functions, header }, getMemory) {
  let fresh = new Uint8Array();
  let linked = 0;

  /** @param {Emscripten} settings */
  async function createAndFill(settings) {
    const module = await create(settings);
    if (linked !== functions) throw new Error("this browser links WebAssembly in an unforeseen way");
    const memory = await getMemory();
    toggleDifference(memory, fresh);
    fresh = new Uint8Array();
    // This pointer depends on the browser: it is null without WebAssembly's garbage collection.
    const trampoline = module.__PyRuntime + module.HEAP32[module.__PyEM_EMSCRIPTEN_TRAMPOLINE_OFFSET / 4];
    const own = module.HEAP32[trampoline / 4];
    module.HEAPU8.set(memory.subarray(0, stack[0]));
    module.HEAPU8.set(memory.subarray(stack[0]), stack[1]);
    module.HEAP32[trampoline / 4] = own;
    return module;
  }

  const snapshot = { _loadSnapshot: Uint8Array.from(header) };
  return load(
    { library, create: createAndFill, config: { ...config, ...snapshot } },
    (exports, table) => {
      // Emscripten finds a function's slot by identity, which older WebKit does not keep.
      const own = slots.shift() ?? [];
      for (const [index, each] of Object.values(exports).entries())
        if (own[index]) table.set(own[index], each);
    },
    (module) => {
      linked = module.wasmTable.length;
      fresh = memoryOf(module, stack);
    },
  );
}

/**
 * A pack is a line of JSON, giving each file's path and size, and then the files. Gives the paths.
 * @param {Pyodide["FS"]} fs
 * @param {Uint8Array} pack
 */
export function unpack(fs, pack) {
  let offset = pack.indexOf(10) + 1;
  /** @type {Record<string, number>} */
  const sizes = JSON.parse(new TextDecoder().decode(pack.subarray(0, offset)));
  for (const [path, size] of Object.entries(sizes)) {
    write(fs, path, pack.subarray(offset, offset + size));
    offset += size;
  }
  return Object.keys(sizes);
}

/** @type {(fs: Pyodide["FS"], path: string, content: Uint8Array) => void} */
export function write(fs, path, content) {
  fs.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  fs.writeFile(path, content, /** @type {object} */ ({ canOwn: true }));
}
