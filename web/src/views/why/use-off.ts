import { useLayoutEffect, useRef } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { BySide } from "../../bridge";

const BETWEEN = "|";

/** The terms that are off, kept in the link. They come back on when the sentences or their terms change. */
export function useOff({ pair, settings, keys, setKeys }: ViewProps) {
  const read = (key: string) => keys[key]?.split(BETWEEN) ?? [];
  const off = { t: read("off-t"), h: read("off-h") };
  const setOff = ({ t, h }: BySide<string[]>) =>
    setKeys({ "off-t": t.join(BETWEEN) || null, "off-h": h.join(BETWEEN) || null });

  // A link brings other sentences together with keys of its own, which must stay.
  const lastKeys = useRef<typeof keys | null>(null);
  useLayoutEffect(() => {
    if (lastKeys.current === keys && off.t.length + off.h.length) setOff({ t: [], h: [] });
  }, [pair.text, pair.hypothesis, settings.terms, settings.lang, settings.table]);
  useLayoutEffect(() => {
    lastKeys.current = keys;
  });
  return [off, setOff] as const;
}
