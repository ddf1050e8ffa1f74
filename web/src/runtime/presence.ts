// Whether a reader is at this page. A course may frame many, and only those in use should hold a Python.
import { useLayoutEffect, useState } from "preact/hooks";

/** A frame that the reader scrolls straight past has not been seen. */
const GLANCE_MS = 200;

export const isFramed = () => window.parent !== window;

/** All three hold from the start for a page of its own. */
export const presence = {
  seen: false,
  used: false,
  /** Used, and in sight ever since. */
  inUse: false,
};

/** Sends "change". */
export const presenceEvents = new EventTarget();

function update(change: Partial<typeof presence>): void {
  const before = JSON.stringify(presence);
  if (JSON.stringify(Object.assign(presence, change)) !== before)
    presenceEvents.dispatchEvent(new Event("change"));
}

export function watchPresence(): void {
  const use = () => update({ seen: true, used: true, inUse: true });
  if (!isFramed()) {
    use();
    return;
  }
  // Only once the event is over: drawing sooner would undo what was typed, or move a half-clicked button.
  for (const event of ["click", "keyup", "input"]) addEventListener(event, () => setTimeout(use), true);
  let glance: ReturnType<typeof setTimeout>;
  new IntersectionObserver((entries) => {
    clearTimeout(glance);
    if (entries.at(-1)?.isIntersecting) glance = setTimeout(() => update({ seen: true }), GLANCE_MS);
    else update({ inUse: false });
  }).observe(document.documentElement);
}

/** False at first, as in the page that was built. */
export function usePresence(kind: keyof typeof presence): boolean {
  const [holds, setHolds] = useState(false);
  useLayoutEffect(() => {
    const follow = () => setHolds(presence[kind]);
    follow();
    presenceEvents.addEventListener("change", follow);
    return () => presenceEvents.removeEventListener("change", follow);
  }, [kind]);
  return holds;
}
