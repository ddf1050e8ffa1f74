/** Start a piece of work once for each key, but forget a failure so that it can be tried again. */
export function remember<K, T>(started: Map<K, Promise<T>>, key: K, start: () => Promise<T>): Promise<T> {
  let work = started.get(key);
  if (!work) {
    work = start();
    started.set(key, work);
    work.catch(() => started.delete(key));
  }
  return work;
}
