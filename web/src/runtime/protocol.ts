// What the page and the worker say to each other. The worker handles one request at a time.
import type { Bytes } from "./zlib";

export interface Progress {
  /** `download` counts bytes; `start` has no measure; `work` is Python's `bridge.report_progress`. */
  phase: "download" | "start" | "work";
  /** For the user to read. */
  label: string;
  done: number;
  /** Zero when unknown. */
  total: number;
}

/** The JSON of an `Outcome`, in which `{"$bytes": i}` stands for `buffers[i]`. */
export interface Reply {
  json: string;
  buffers: Bytes[];
}

export type Outcome =
  | { value: unknown }
  | {
      kind: "input" | "crash";
      message: string;
      code?: string | null;
      values?: Record<string, string | number>;
    }
  | { need: string };

export interface Operations {
  /** The first four start Python, each as soon as its files have arrived. */
  script(source: Bytes): Promise<void>;
  compile(wasm: Bytes): void;
  link(library: Bytes, layout: Bytes): Promise<void>;
  start(memory: Bytes, ...packs: Bytes[]): Promise<void>;
  install(pack: Bytes): Promise<void>;
  write(path: string, content: ArrayBuffer): void;
  remove(path: string): void;
  /** Null when the function has paused. It goes on at `resume`, and the next `call` drops it. */
  call(name: string, json: string): Reply | null;
  resume(): Reply | null;
}

export interface Request {
  operation: keyof Operations;
  args: unknown[];
}

export type Message =
  | { type: "received" }
  | { type: "progress"; progress: Progress }
  | { type: "done"; result: unknown }
  | { type: "died"; cause: string };
