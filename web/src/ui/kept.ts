import { useEffect, useState } from "preact/hooks";

const values = new Map<string, unknown>();
const listeners = new Set<(key: string) => void>();

type Update<Value> = Value | ((previous: Value) => Value);

/**
 * Like `useState`, but the value outlives the component, and every user of the same key shares it.
 * It lasts until the page is closed or reloaded. The setter works after the component has gone.
 */
export function useKept<Value>(key: string, initial: Value): [Value, (update: Update<Value>) => void] {
  if (!values.has(key)) values.set(key, initial);
  const read = () => values.get(key) as Value;
  const [, setSeen] = useState(read);
  useEffect(() => {
    const listener = (changed: string) => changed === key && setSeen(read);
    listener(key);
    listeners.add(listener);
    return () => listeners.delete(listener);
  }, [key]);
  const write = (update: Update<Value>) => {
    values.set(key, update instanceof Function ? update(read()) : update);
    for (const listener of listeners) listener(key);
  };
  return [read(), write];
}
