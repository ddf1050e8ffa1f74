// This copy's part of the browser's cache storage, which may be missing, full or forbidden.
import type { Bytes } from "./zlib";

export const folder = () => new URL(".", location.href).href;

/** Named after the folder, because copies on one origin share their caches. */
const cacheName = () => `broadly:${folder()}`;

export const openCache = async () => caches.open(cacheName());

/** Sends "change" when what is kept may have changed. */
export const cacheEvents = new EventTarget();
export const announceChange = () => void cacheEvents.dispatchEvent(new Event("change"));

/** Never rejects. */
export async function kept(url: string): Promise<Response | undefined> {
  try {
    return await caches.match(url, { cacheName: cacheName() });
  } catch {
    return undefined;
  }
}

/** Python itself is also kept inflated, under this ending, which spares a repeat visit the work. */
export const INFLATED = ".inflated";

export async function put(url: string, content: Bytes[]): Promise<void> {
  await (await openCache()).put(url, new Response(new Blob(content)));
}

/** Files that wait for `startKeeping`, because storing them would slow Python's start. */
let waiting: Map<string, Bytes[]> | undefined = new Map();

/** Keep a file that the page has used, if the browser lets it. */
export async function keep(url: string, content: Bytes[]): Promise<void> {
  if (waiting) waiting.set(url, content);
  else await put(url, content).then(announceChange, () => {});
}

export async function startKeeping(): Promise<void> {
  const files = [...(waiting ?? [])];
  waiting = undefined;
  for (const [url, content] of files) await keep(url, content);
}
