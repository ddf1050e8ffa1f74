// Python's side of the channel. It fetches nothing: the page hands it every file as bytes.
import type { PyodideAPI } from "pyodide";
import { moduleUrl } from "./data-url";
import { NOWHERE, type Parts, restore, unpack, write } from "./engine.mjs";
import type { Message, Operations, Reply, Request } from "./protocol";
import type { Bytes } from "./zlib";

const say = (message: Message) => postMessage(message);

function die(error: unknown): void {
  // Of a Python traceback, the last line is the cause.
  const lines = String((error as Error)?.message ?? error)
    .trim()
    .split("\n");
  say({ type: "died", cause: lines.at(-1) ?? "" });
}

let create: Parts["create"];
let fill: (memory: Bytes) => Promise<PyodideAPI>;
let pyodide: PyodideAPI;
// biome-ignore lint/suspicious/noExplicitAny: a Python module has no TypeScript type.
let dispatch: any;

function reportProgress(label: string, done: number, total: number): void {
  say({ type: "progress", progress: { phase: "work", label, done, total } });
}

function replyFrom(list: { toJs(): [string?, ...Bytes[]]; destroy(): void }): Reply | null {
  const [json, ...buffers] = list.toJs();
  list.destroy();
  return json ? { json, buffers } : null;
}

const operations: Operations = {
  async script(source) {
    // A host's own policy may allow blobs alone, which serve every engine but WebKit.
    const fromBlob = () => import(URL.createObjectURL(new Blob([source], { type: "text/javascript" })));
    create = (await import(moduleUrl(source, "pyodide.js")).catch(fromBlob)).default;
  },

  compile(wasm) {
    const refuse = (error: Error) => die(`this browser's WebAssembly cannot run it (${error.message})`);
    const compiled = WebAssembly.compile(wasm);
    compiled.catch(refuse);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    };
    // Pyodide only warns of a module that it cannot instantiate or link, and then waits for ever.
    const { warn } = console;
    console.warn = (...said) => (!fill && said[0] instanceof Error ? refuse(said[0]) : warn(...said));
  },

  link: (library, layout) =>
    new Promise((linked) => {
      const config = { indexURL: NOWHERE, packageBaseUrl: NOWHERE, lockFileContents: PYODIDE_LOCK };
      const restored = restore(
        { library, create, config },
        JSON.parse(new TextDecoder().decode(layout)),
        () => {
          linked();
          return new Promise((provide) => {
            fill = (memory) => {
              provide(memory);
              return restored;
            };
          });
        },
      );
    }),

  async start(memory, ...packs) {
    pyodide = await fill(memory);
    // For the browser's console, and for the benchmark to read the heap's size.
    Object.assign(globalThis, { pyodide });
    for (const pack of packs) unpack(pyodide.FS, pack);
    dispatch = pyodide.pyimport("bridge.dispatch");
    dispatch.connect(reportProgress);
  },

  async install(pack) {
    const wheels = unpack(pyodide.FS, pack).filter((path) => path.endsWith(".whl"));
    const deferred = pyodide.pyimport("bridge.deferred");
    deferred.notice_new_files();
    if (!wheels.length) return;
    deferred.start_event_loop();
    await deferred.install_wheels(wheels);
  },

  write: (path, content) => write(pyodide.FS, path, new Uint8Array(content)),

  remove: (path) => pyodide.FS.unlink(path),

  call: (name, json) => replyFrom(dispatch.call(name, json)),

  resume: () => replyFrom(dispatch.resume()),
};

/** Pyodide's own lock file without its packages, which are on a CDN; filled in by the build. */
declare const PYODIDE_LOCK: string;

addEventListener("unhandledrejection", (event) => die(event.reason));

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  say({ type: "received" });
  try {
    say({ type: "done", result: await Reflect.apply(operations[data.operation], null, data.args) });
  } catch (error) {
    die(error);
  }
});
