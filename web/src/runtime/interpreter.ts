import { load } from "./assets";
import { Channel, PATIENCE } from "./channel";
import { Failure } from "./failure";
import { contentOf, pathOf } from "./files";
import { manifest } from "./manifest";
import type { Progress, Reply } from "./protocol";

/** What Python needs before its first call, in the order it needs them. */
export const START_UP = [
  "worker.js",
  "python-script",
  "python-wasm",
  "numpy",
  "python-layout",
  "python-memory",
  "modules",
  "languages",
];

export type Role = "foreground" | "model" | "background";

interface Job {
  name: string;
  json: string;
  files: File[];
  packs: string[];
  signal?: AbortSignal;
  report: (progress: Progress) => void;
}

/** One life of one worker, and what has been put into it. */
class Interpreter {
  ready = false;
  readonly started: Promise<Channel>;
  #failed = false;
  #channel: Channel | undefined;
  #queue: Promise<unknown> = Promise.resolve();
  #holds = new Set<string>();
  /** Deletes the worker's copy of a file when the page has let go of it. */
  #files = new FinalizationRegistry<string>((path) => this.#enqueue((to) => to.ask("remove", [path])));

  constructor(readonly role: Role) {
    this.started = this.#start();
    this.started.catch(() => {
      this.#failed = true;
      this.#channel?.close("it could not start");
    });
  }

  get alive(): boolean {
    return !this.#failed && !this.#channel?.death;
  }

  end(): void {
    this.#channel?.close("it was not in use");
  }

  async #start(): Promise<Channel> {
    if (typeof WebAssembly !== "object")
      throw new Failure("load", "Broadly needs WebAssembly, which this browser lacks or has switched off.");
    // Ask for everything now; each failure is met below, where that file is awaited.
    for (const name of START_UP) load(name).catch(() => {});
    const channel = new Channel(await load("worker.js"));
    this.#channel = channel;
    await channel.ask("script", [await load("python-script")]);
    await channel.ask("compile", [await load("python-wasm")]);
    await channel.ask("link", [await load("numpy"), await load("python-layout")]);
    await channel.ask("start", [await load("python-memory"), await load("modules"), await load("languages")]);
    this.ready = true;
    return channel;
  }

  #enqueue<T>(work: (channel: Channel) => Promise<T>): Promise<T> {
    const result = this.#queue.then(() => this.started).then(work);
    this.#queue = result.catch(() => {});
    return result;
  }

  run(job: Job): Promise<Reply> {
    return this.#enqueue(async (channel) => {
      job.signal?.throwIfAborted();
      await this.#provide(channel, job);
      job.signal?.throwIfAborted();
      const stoppable = this.role === "background";
      // Without SharedArrayBuffer, running Python can only be stopped with its worker.
      const stop = () => stoppable && channel.close("it was cancelled");
      job.signal?.addEventListener("abort", stop);
      const options = { report: job.report, patience: stoppable ? Infinity : PATIENCE };
      try {
        let reply = await channel.ask("call", [job.name, job.json], options);
        while (!reply) {
          job.signal?.throwIfAborted();
          reply = await channel.ask("resume", [], options);
        }
        return reply;
      } finally {
        job.signal?.removeEventListener("abort", stop);
      }
    });
  }

  async #provide(channel: Channel, { packs, files, report }: Job): Promise<void> {
    for (const pack of packs) {
      if (this.#holds.has(pack)) continue;
      report({ phase: "start", label: `Preparing ${manifest().assets[pack]?.title}`, done: 0, total: 0 });
      await channel.ask("install", [await load(pack)]);
      this.#holds.add(pack);
    }
    for (const file of files) {
      const path = pathOf(file);
      if (this.#holds.has(path)) continue;
      await channel.ask("write", [path, await contentOf(file)]);
      this.#holds.add(path);
      this.#files.register(file, path);
    }
  }
}

const living: Partial<Record<Role, Interpreter>> = {};

/** The Python of that role, started anew if the last one died. */
export function interpreter(role: Role): Interpreter {
  const last = living[role];
  if (last?.alive) return last;
  living[role] = new Interpreter(role);
  return living[role];
}

export function endInterpreters(): void {
  for (const each of Object.values(living)) each.end();
}
