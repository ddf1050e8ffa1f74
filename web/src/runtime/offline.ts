// Keeps what was used, for a visit without the network. All of it is a bonus: storage may be
// missing, full or forbidden, and nothing here rejects.
import { manifest } from "./manifest";
import type { Bytes } from "./zlib";

const folder = () => new URL(".", location.href).href;

async function withCache<T>(action: (cache: Cache) => Promise<T>): Promise<T | undefined> {
  try {
    // Named after the folder, because copies on one origin share their caches.
    return await action(await caches.open(`broadly:${folder()}`));
  } catch {
    return undefined;
  }
}

export const kept = (url: string) => withCache((cache) => cache.match(url));

/** Files that wait for `keepPage`, because storing them would slow Python's start. */
let unsaved: Map<string, Bytes[]> | undefined = new Map();

export async function keep(url: string, content: Bytes[]): Promise<void> {
  if (unsaved) unsaved.set(url, content);
  else await withCache((cache) => cache.put(url, new Response(new Blob(content))));
}

const fresh = (url: string) => fetch(url, { cache: "no-cache", signal: AbortSignal.timeout(5000) });
const buildOf = async (page: Response) => (await page.text()).match(/"build":"(\w+)"/)?.[1];

/** Whether the host now serves another build than this page's, whose files may then be gone. */
export async function redeployed(): Promise<boolean> {
  const build = await fresh(location.href)
    .then(buildOf)
    .catch(() => undefined);
  return build !== undefined && build !== manifest().build;
}

/** Reload, unless that is how this page came: a host with two builds at once must not cause a loop. */
export function reloadOnce(): void {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  if (visit?.type !== "reload") location.reload();
}

/**
 * Call once Python works. Only then does this build replace the one kept before, so that a visit
 * cut short after a redeploy leaves the earlier copy whole.
 */
export async function keepPage(): Promise<void> {
  if (manifest().embedded) return;
  const files = [...(unsaved ?? [])];
  unsaved = undefined;
  await new Promise((resume) => setTimeout(resume)); // The answer is drawn first.
  for (const [url, content] of files) await keep(url, content);
  await withCache(async (cache) => {
    const page = await fresh(location.href);
    if ((await buildOf(page.clone())) !== manifest().build) return;
    await cache.put(manifest().page, new Response(page.body, { headers: { "Content-Type": "text/html" } }));
    await dropOtherBuilds(cache);
    // Registering a script of the wrong type would be logged as an error.
    const script = await fetch("offline.js", { method: "HEAD" });
    if (script.headers.get("Content-Type")?.includes("javascript"))
      await navigator.serviceWorker.register("offline.js");
  });
}

async function dropOtherBuilds(cache: Cache): Promise<void> {
  const current = new Set(Object.values(manifest().assets).map((asset) => folder() + asset.url));
  for (const { url } of await cache.keys()) {
    const page = url.endsWith(".html") && (await cache.match(url));
    if (page ? (await buildOf(page)) !== manifest().build : !current.has(url)) await cache.delete(url);
  }
}
