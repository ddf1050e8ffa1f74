import { useRef } from "preact/hooks";
import type { BuiltExample } from "../bridge";
import { type ArgsOf, type CallName, type CallState, type Need, type ReplyTo, useCall } from "../runtime";
import { useSetting } from "./embedding";

export interface Live<Name extends CallName> extends BuiltExample<ArgsOf<Name>, ReplyTo<Name>> {
  call: CallState<ReplyTo<Name>>;
  change: (change: Partial<ArgsOf<Name>>) => void;
  /** Whether `value` is still the built one, though the arguments are not. */
  unanswered: boolean;
}

/** An example that the reader can change. Python starts only once it differs from the one that was built. */
export function useExample<Name extends CallName>(
  name: Name,
  built: BuiltExample<ArgsOf<Name>, ReplyTo<Name>>,
  shared: Partial<ArgsOf<Name>> = {},
  needs: Need[] = [],
): Live<Name> {
  const [own, change] = useSetting(name, built.args);
  const args = { ...own, ...shared };
  const changed = JSON.stringify(args) !== JSON.stringify(built.args);
  const call = useCall(name, changed ? args : null, { needs });
  const shown = useRef(built.value);
  if (!changed) shown.current = built.value;
  else if (!call.pending && call.value !== undefined) shown.current = call.value;
  return { args, value: shown.current, call, change, unanswered: changed && shown.current === built.value };
}
