import { useLayoutEffect, useState } from "preact/hooks";
import { type ArgsOf, type CallName, type CallOptions, call, type ReplyTo } from "./call";
import type { Failure } from "./failure";
import { keyOf } from "./files";
import type { Progress } from "./protocol";
import { retry } from "./redeploy";

export interface CallState<T> {
  /** The latest result. It is kept while the next is pending, and dropped by a failure. */
  value: T | undefined;
  /** Whether the present arguments still wait for their result. */
  pending: boolean;
  /** Set only while something is being downloaded, started or worked through. */
  progress: Progress | undefined;
  failure: Failure | undefined;
  retry: () => void;
}

/**
 * Keep a call's result up to date with its arguments, compared by value; stale calls are dropped.
 * While `args` is null nothing is called or loaded, and a running call is cancelled.
 */
export function useCall<Name extends CallName>(
  name: Name,
  args: ArgsOf<Name> | null,
  options: Pick<CallOptions, "needs" | "background" | "model"> = {},
): CallState<ReplyTo<Name>> {
  const [attempt, setAttempt] = useState(0);
  const [settled, setSettled] = useState<{ key?: string; value?: ReplyTo<Name>; failure?: Failure }>({});
  const [progress, setProgress] = useState<Progress>();
  const key = args && keyOf([name, args, options, attempt]);

  useLayoutEffect(() => {
    setProgress(undefined);
    // Forget the last outcome, or the same arguments given again would look settled.
    if (!key || !args) return setSettled(({ value }) => ({ value }));
    const controller = new AbortController();
    const { signal } = controller;
    const settle = (outcome: typeof settled) => {
      if (!signal.aborted) setSettled({ key, ...outcome });
    };
    const onProgress = (next: Progress) =>
      setProgress((last) => (last && keyOf(last) === keyOf(next) ? last : next));
    call(name, args, { ...options, signal, onProgress }).then(
      (value) => settle({ value }),
      (failure) => settle({ failure }),
    );
    return () => controller.abort();
  }, [key]);

  const pending = key !== null && settled.key !== key;
  const failure = settled.key === key ? settled.failure : undefined;
  return {
    value: settled.value,
    pending,
    progress: pending ? progress : undefined,
    failure,
    retry: () => failure && retry(failure, () => setAttempt(attempt + 1)),
  };
}
