import type { Calls } from "../bridge";
import { bytesOf, isLoaded, load } from "./assets";
import { kept } from "./cache";
import { Died } from "./channel";
import { sizeOf } from "./download";
import { Failure } from "./failure";
import { encode } from "./files";
import { interpreter, type Role, START_UP } from "./interpreter";
import { manifest } from "./manifest";
import { keepCopy } from "./offline";
import type { Outcome, Progress, Reply } from "./protocol";
import { reloadOnce } from "./redeploy";
import { awake } from "./resting";

/**
 * What must be in place before a call runs. Each is fetched once.
 * - `language:en`: a language's table.
 * - `answer:en`: the model, with the language's dictionary and lexicon.
 * - `space:en`: its LSI space and thresholds.
 * - `exercises:en`: its ready sets.
 * - `readers`: what decodes users' files. A workbook fetches openpyxl for itself.
 * - `library`: what start-up leaves out of NumPy and the standard library.
 *
 * Code that the snapshot lacks is also fetched when Python imports it, but the call then starts over.
 */
export type Need = `${"language" | "answer" | "space" | "exercises"}:${string}` | "readers" | "library";

export type CallName = keyof Calls;
export type ArgsOf<Name extends CallName> = Calls[Name]["args"];
export type ReplyTo<Name extends CallName> = Calls[Name]["reply"];

export interface CallOptions {
  needs?: Need[];
  /**
   * Run in a second Python, so that the pair on screen stays live. For anything that may take more
   * than a second or two, and for users' code. Only such a call can be stopped at any point.
   */
  background?: boolean;
  /** Run in the Python that holds the model. A function that is a generator is dropped at its next pause. */
  model?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

const roleOf = ({ background, model }: CallOptions): Role =>
  background ? "background" : model ? "model" : "foreground";

/** Set by the first call that succeeds. */
let worked = false;

/**
 * Run a `@page_call` of `py/bridge/<module>.py`, named "module.function", with keyword arguments.
 *
 * The first call starts Python. A `File` anywhere in `args` reaches Python as the path of a file of
 * that name; `bytes` anywhere in the result come back as a `Uint8Array`. Python may be restarted
 * between any two calls, so a function may cache but must not rely on an earlier call.
 * Rejects with a `Failure`.
 */
export async function call<Name extends CallName>(
  name: Name,
  args: ArgsOf<Name>,
  options: CallOptions = {},
): Promise<ReplyTo<Name>> {
  try {
    const work = (watched: boolean) =>
      complete(name, args, watched ? options : { ...options, signal: undefined, onProgress: undefined });
    const value = await unlessCancelled(options.signal, () => awake(roleOf(options), work));
    if (!worked) keepCopy();
    worked = true;
    return value as ReplyTo<Name>;
  } catch (error) {
    // A stale page from the HTTP cache, which the user has hardly begun to use.
    if (!worked && error instanceof Failure && error.kind === "outdated") reloadOnce();
    throw error instanceof Failure ? error : new Failure("crash", `Something went wrong: ${error}`);
  }
}

function unlessCancelled(signal: AbortSignal | undefined, work: () => Promise<unknown>): Promise<unknown> {
  return new Promise((resolve, reject) => {
    const cancel = () => reject(new Failure("cancelled", "Stopped."));
    if (signal?.aborted) return cancel();
    signal?.addEventListener("abort", cancel);
    work()
      .then(resolve, reject)
      .finally(() => signal?.removeEventListener("abort", cancel));
  });
}

/** Run a call to its end: once more if Python dies under it, and again for each import it lacked. */
async function complete(name: string, args: object, options: CallOptions): Promise<unknown> {
  const needs = new Set<string>(options.needs);
  let deaths = 0;
  for (;;) {
    const reply = await attempt(name, args, [...needs], options).catch((error) => {
      if (!(error instanceof Died) || options.signal?.aborted || deaths++) throw error;
    });
    if (!reply) continue;
    const outcome = decode(reply);
    if ("value" in outcome) return outcome.value;
    if ("message" in outcome) throw new Failure(outcome.kind, outcome.message, outcome.code, outcome.values);
    if (needs.has(outcome.need)) throw new Failure("crash", `Python's ${outcome.need} did not install.`);
    needs.add(outcome.need);
  }
}

async function attempt(name: string, args: object, needs: string[], options: CallOptions): Promise<Reply> {
  const report = (progress: Progress) => options.signal?.aborted || options.onProgress?.(progress);
  const python = interpreter(roleOf(options));
  const packs = needs.flatMap(assetsOf);
  const awaited = [...(python.ready ? [] : START_UP), ...packs.filter((pack) => !isLoaded(pack))];
  if (awaited.length) report(waiting(awaited));
  const ticker = setInterval(() => report(waiting(awaited)), 100);
  await Promise.all([python.started, ...packs.map(load)]).finally(() => clearInterval(ticker));
  return python.run({ name, ...encode(args), packs, signal: options.signal, report });
}

function assetsOf(need: string): string[] {
  const assets = manifest().needs[need];
  if (assets) return assets;
  const lack = need.startsWith("answer:")
    ? "This needs the residual, and this file holds AISs alone. Use the full file, or the site."
    : `This copy of Broadly does not include “${need}”.`;
  throw new Failure("input", lack, need.startsWith("answer:") ? "aiss-alone" : null);
}

/** The bytes that meeting this need would take from the network. */
export async function bytesToFetch(need: Need): Promise<number> {
  const { assets, embedded } = manifest();
  const wanted = embedded
    ? []
    : assetsOf(need).flatMap((name) => (isLoaded(name) ? [] : (assets[name] ?? [])));
  const stored = await Promise.all(wanted.map(({ url }) => kept(url)));
  return sizeOf(wanted.filter((_, index) => !stored[index]));
}

function waiting(assets: string[]): Progress {
  const next = assets.find((name) => !isLoaded(name));
  if (!next) return { phase: "start", label: "Starting Python", done: 0, total: 0 };
  return { phase: "download", label: `Loading ${manifest().assets[next]?.title}`, ...bytesOf(assets) };
}

function decode({ json, buffers }: Reply): Outcome {
  // A reviver slows parsing down, so it is used only when there are bytes to put back.
  return JSON.parse(json, buffers.length ? (_, value) => buffers[value?.$bytes] ?? value : undefined);
}
