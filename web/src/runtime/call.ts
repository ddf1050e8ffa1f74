/**
 * What must be in place before a call runs. Each is fetched once.
 * - `language:en`: a language's table, lexicon and grammar; `lexicon:en`: the last two alone.
 * - `space:en`: its LSI space and thresholds.
 * - `readers`: charset-normalizer, openpyxl and defusedxml.
 * - `library`: what start-up leaves out of NumPy and the standard library.
 *
 * The last two are also fetched when Python imports something of theirs, but the call then starts over.
 */
export type Need = `${"language" | "lexicon" | "space"}:${string}` | "readers" | "library";

export interface Progress {
  /** `download` counts bytes; `start` has no measure; `work` is Python's `bridge.report_progress`. */
  phase: "download" | "start" | "work";
  /** For the user to read. */
  label: string;
  done: number;
  /** Zero when unknown. */
  total: number;
}

export interface CallOptions {
  needs?: Need[];
  /**
   * Run in a second Python, so that the pair on screen stays live. For anything that may take more
   * than a second or two, and for users' code. Only such a call can be stopped once it is running.
   */
  background?: boolean;
  signal?: AbortSignal;
  onProgress?: (progress: Progress) => void;
}

/**
 * Run `py/bridge/<module>.py`'s function, named "module.function", with keyword arguments.
 *
 * The first call starts Python. A `File` anywhere in `args` reaches Python as the path of a file of
 * that name; `bytes` anywhere in the result come back as a `Uint8Array`. Python may be restarted
 * between any two calls, so a function may cache but must not rely on an earlier call.
 * Rejects with a `Failure`.
 */
export declare function call<T>(name: string, args?: object, options?: CallOptions): Promise<T>;
