// One owner's GitHub Pages sites share an origin, so each copy keeps to keys of its own folder.
const scoped = (key: string) => `broadly:${location.pathname.replace(/[^/]*$/, "")}:${key}`;

function attempt<T>(action: () => T, otherwise: T): T {
  try {
    return action();
  } catch {
    return otherwise;
  }
}

/** JSON in `localStorage`, which may be full, or forbidden as in a sandboxed frame. Never throws. */
export const storage = {
  /** The stored value, or null. It may come from another release: check its shape. */
  get: (key: string): unknown => attempt(() => JSON.parse(localStorage.getItem(scoped(key)) ?? "null"), null),

  /** Whether the value was stored. */
  set: (key: string, value: unknown): boolean =>
    attempt(() => {
      localStorage.setItem(scoped(key), JSON.stringify(value));
      return true;
    }, false),

  remove: (key: string): void => attempt(() => localStorage.removeItem(scoped(key)), undefined),
};
