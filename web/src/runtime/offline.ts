// The copy that opens with no network: the pages of one build, and files that go with them.
import { announceChange, folder, INFLATED, kept, openCache, put, startKeeping } from "./cache";
import { downloadEach, savesData, sizeOf } from "./download";
import { Failure } from "./failure";
import { START_UP } from "./interpreter";
import { type Asset, type Manifest, manifest, manifestIn } from "./manifest";
import type { Progress } from "./protocol";
import { fetchFresh, outdated } from "./redeploy";
import { quiet } from "./resting";

const SERVICE_WORKER = "offline.js";

/** The last of the changes to the copy, which run one at a time. Unset until Python works. */
let lastChange: Promise<void> | undefined;

function inTurn(change: () => Promise<void>): Promise<void> {
  const done = (lastChange ?? Promise.resolve()).then(change);
  lastChange = done.catch(() => {}).then(announceChange);
  return done;
}

/**
 * Call once Python works, so that a build which does not work never replaces one that did.
 * Nobody asked for this copy, so a failure is silent; the next visit tries again.
 */
export function keepCopy(): void {
  if (manifest().embedded) return;
  // The result is drawn first.
  inTurn(() => new Promise((resume) => setTimeout(resume)).then(startKeeping)).catch(() => {});
  // Not while the model is coming, which needs the line more.
  quiet()
    .then(() => inTurn(() => update([]).then(register)))
    .catch(() => {});
}

/** Add all that the page can need in this language. Rejects with a `Failure`. */
export async function saveForOffline(lang: string, report: (progress: Progress) => void): Promise<void> {
  // Asks the browser not to clear the copy when it is short of room.
  navigator.storage?.persist?.().catch(() => {});
  try {
    await inTurn(async () => {
      await register();
      await update(allFor(lang, manifest()), report);
    });
  } catch (error) {
    if (error instanceof Failure) throw error;
    const full = (error as Error).name === "QuotaExceededError";
    throw new Failure("load", full ? "The browser has no room for it." : "The browser would not store it.");
  }
}

export interface Standing {
  /** Whether a copy can be saved yet. */
  started: boolean;
  ready: boolean;
  /** Bytes in all, and those still to download. */
  total: number;
  lacking: number;
}

/** How much of a language is saved; null where the browser keeps no pages. */
export async function offlineStanding(lang: string): Promise<Standing | null> {
  try {
    const assets = assetsNamed(allFor(lang, manifest()));
    const lacking = sizeOf(await missing(assets));
    const ready = (await isRegistered()) && lacking === 0 && (await isCurrent("index.html"));
    return { started: lastChange !== undefined, ready, total: sizeOf(assets), lacking };
  } catch {
    return null;
  }
}

const allFor = (lang: string, { offline }: Manifest) => [
  ...offline.shared,
  ...(offline.languages[lang] ?? []),
];

const assetsNamed = (names: string[], { assets } = manifest()) =>
  [...new Set(names)].flatMap((name) => assets[name] ?? []);

async function missing(assets: Asset[]): Promise<Asset[]> {
  const held = new Set((await (await openCache()).keys()).map(({ url }) => url));
  return assets.filter(({ url }) => !held.has(folder() + url));
}

const keptManifest = async (page: string) => manifestIn((await (await kept(page))?.text()) ?? "");
const isCurrent = async (page: string) => (await keptManifest(page))?.build === manifest().build;

/** The pages change last, and old files go only then: an update cut short leaves the earlier copy whole. */
async function update(extra: string[], report?: (progress: Progress) => void): Promise<void> {
  const { pages, offline } = manifest();
  const wanted = assetsNamed([...START_UP, ...offline.views, ...(await carriedOver()), ...extra]);
  const stale = (await Promise.all(pages.map(isCurrent))).includes(false);
  const fresh = stale ? await Promise.all(pages.map(fetchPage)) : [];
  // Once more if another tab, of another build, has meanwhile cleared some.
  for (const _ of ["download", "verify"]) await downloadEach(await missing(wanted), put, report);
  if (!stale) return;
  const cache = await openCache();
  for (const { page, html } of fresh)
    if (html) await cache.put(page, new Response(html, { headers: { "Content-Type": "text/html" } }));
  await dropOtherBuilds(cache);
}

/** This build's files for all that the kept build can do offline. */
async function carriedOver(): Promise<string[]> {
  const now = manifest();
  const earlier = (await keptManifest("index.html")) ?? (await keptManifest(now.page));
  if (!earlier || earlier.build === now.build) return [];
  // The first release's manifest has no `offline`, and its answer needed only the lexicon.
  const renamed = (need: string) => (savesData() ? need : need.replace(/^lexicon:/, "answer:"));
  const languages = Object.keys(earlier.offline?.languages ?? {});
  const groups = [
    ...Object.entries(earlier.needs).map(([need, before]) => ({
      before,
      after: now.needs[renamed(need)] ?? [],
    })),
    ...languages.map((lang) => ({ before: allFor(lang, earlier), after: allFor(lang, now) })),
  ];
  const lacked = new Set(await missing(Object.values(earlier.assets)));
  const wasWhole = (names: string[]) => !assetsNamed(names, earlier).some((asset) => lacked.has(asset));
  return groups.flatMap(({ before, after }) => (wasWhole(before) ? after : []));
}

/** With no `html` for a lesson that was left off the host. */
async function fetchPage(page: string): Promise<{ page: string; html?: string }> {
  const response = await fetchFresh(page === manifest().page ? location.href : page).catch(() => undefined);
  if (response?.status === 404 && page !== "index.html") return { page };
  const html = await response?.text().catch(() => "");
  const build = manifestIn(html ?? "")?.build;
  if (!build) throw new Failure("load", `Could not load ${page} from the host.`);
  if (build !== manifest().build) throw await outdated();
  return { page, html };
}

async function dropOtherBuilds(cache: Cache): Promise<void> {
  const current = new Set(Object.values(manifest().assets).map((asset) => folder() + asset.url));
  for (const { url } of await cache.keys())
    if (!(url.endsWith(".html") ? await isCurrent(url) : current.has(url.replace(INFLATED, ""))))
      await cache.delete(url);
}

async function isRegistered(): Promise<boolean> {
  // A copy in a parent folder has a worker too, which serves only its own pages.
  const registration = await navigator.serviceWorker.getRegistration();
  return registration?.scope === folder() && registration.active !== null;
}

async function register(): Promise<void> {
  if (await isRegistered()) return;
  // Registering a script of the wrong type would be logged as an error.
  const script = await fetch(SERVICE_WORKER, { method: "HEAD" }).catch(() => undefined);
  if (!script?.ok || !script.headers.get("Content-Type")?.includes("javascript"))
    throw new Failure(
      "load",
      `The host did not send ${SERVICE_WORKER} as JavaScript, so the page cannot open offline.`,
    );
  const { installing } = await navigator.serviceWorker.register(SERVICE_WORKER);
  while (installing && ["installing", "installed"].includes(installing.state))
    await new Promise((resume) => installing.addEventListener("statechange", resume, { once: true }));
}
