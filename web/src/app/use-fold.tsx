import { useState } from "preact/hooks";
import { Button, plural } from "../ui";

/** Keeps long lists to their first `rows` items, with one button that unfolds them all. */
export function useFold(lists: readonly unknown[][], rows: number, noun: string) {
  const [open, setOpen] = useState(false);
  const folded = lists.reduce((sum, list) => sum + Math.max(0, list.length - rows), 0);
  const button = folded > 0 && (
    <Button kind="quiet" aria-expanded={open} onClick={() => setOpen(!open)}>
      {open ? `Show fewer ${noun}s` : `Show ${plural(folded, `more ${noun}`)}`}
    </Button>
  );
  return { end: open ? undefined : rows, button };
}
