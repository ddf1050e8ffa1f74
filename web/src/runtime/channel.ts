import { moduleUrl } from "./data-url";
import { Failure } from "./failure";
import type { Message, Operations, Progress, Request } from "./protocol";
import type { Bytes } from "./zlib";

/** Seconds an idle worker may take to acknowledge a request; one that is killed sends no event. */
const ACKNOWLEDGE_WITHIN = 5;
/** Seconds of silence after which a working one is given up. */
export const PATIENCE = 60;

/** The worker is gone, and another may do better. */
export class Died extends Failure {
  constructor(cause: string) {
    super("crash", `Python stopped: ${cause}.`);
  }
}

interface Waiting {
  resolve(result: unknown): void;
  reject(error: Died): void;
  report?: (progress: Progress) => void;
  patience: number;
  secondsLeft: number;
}

/** Requests to one worker, one at a time. Each is answered, or rejected with `Died`. */
export class Channel {
  death: Died | undefined;
  #worker: Worker;
  #waiting: Waiting | undefined;

  constructor(script: Bytes) {
    this.#worker = new Worker(moduleUrl(script, "worker.js"), { type: "module" });
    this.#worker.onmessage = (event) => this.#hear(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.close(event.message ?? "the browser or the host's security policy would not run its worker");
    };
  }

  ask<Name extends keyof Operations>(
    operation: Name,
    args: Parameters<Operations[Name]>,
    { report, patience = PATIENCE }: { report?: Waiting["report"]; patience?: number } = {},
  ): Promise<Awaited<ReturnType<Operations[Name]>>> {
    if (this.death) return Promise.reject(this.death);
    // Ticks, not a deadline: a laptop that slept has not kept its worker waiting.
    const ticker = setInterval(() => {
      if (this.#waiting && --this.#waiting.secondsLeft <= 0) this.close("it no longer answers");
    }, 1000);
    // The first request also waits for the worker to be made.
    const secondsLeft = operation === "script" ? patience : ACKNOWLEDGE_WITHIN;
    return new Promise<Awaited<ReturnType<Operations[Name]>>>((resolve, reject) => {
      this.#waiting = { resolve, reject, report, patience, secondsLeft };
      // Copying and handing over is twice as quick as letting the browser clone.
      const copies = args.map((each) => (each instanceof Uint8Array ? each.slice() : each));
      const transfer = copies.flatMap((each) => (each instanceof Uint8Array ? each.buffer : []));
      this.#worker.postMessage({ operation, args: copies } satisfies Request, transfer);
    }).finally(() => clearInterval(ticker));
  }

  close(cause: string): void {
    this.death ??= new Died(cause);
    this.#worker.terminate();
    this.#waiting?.reject(this.death);
  }

  #hear(message: Message): void {
    if (message.type === "died") this.close(message.cause);
    if (!this.#waiting) return;
    this.#waiting.secondsLeft = this.#waiting.patience;
    if (message.type === "progress") this.#waiting.report?.(message.progress);
    if (message.type === "done") this.#waiting.resolve(message.result);
  }
}
