// Every file of the site arrives as bytes, whatever its host calls it, and is checked before use.

import { INFLATED, keep, kept } from "./cache";
import { download } from "./download";
import { Failure } from "./failure";
import { type Asset, manifest } from "./manifest";
import { remember } from "./remember";
import { type Bytes, inflate } from "./zlib";

const loads = new Map<string, Promise<Bytes>>();
const received = new Map<string, number>();
const loaded = new Set<string>();

function embedded(asset: Asset): Response {
  const binary = atob(document.getElementById(asset.url)?.textContent ?? "");
  const bytes = new Uint8Array(binary.length);
  for (let i = 0; i < bytes.length; i++) bytes[i] = binary.charCodeAt(i);
  return new Response(bytes);
}

async function fromPage(asset: Asset): Promise<Bytes> {
  try {
    return await inflate(embedded(asset));
  } catch {
    throw new Failure("load", `This file is incomplete: ${asset.title} is damaged. Download the file again.`);
  }
}

async function fromHost(asset: Asset, onBytes: (count: number) => void): Promise<Bytes> {
  const [inflated, stored] = await Promise.all([
    asset.inflated ? kept(asset.url + INFLATED) : undefined,
    kept(asset.url),
  ]);
  const ready = await inflated?.arrayBuffer().catch(() => undefined);
  if (ready && ready.byteLength === asset.inflated) return new Uint8Array(ready);
  const earlier = stored && (await inflate(stored).catch(() => undefined));
  if (earlier) return earlier;
  const { packed, bytes } = await download(asset, onBytes);
  keep(asset.url, packed);
  return bytes;
}

/** An asset's content. It stays in memory, so that Python can restart without the network. */
export function load(name: string): Promise<Bytes> {
  return remember(loads, name, async () => {
    const asset = manifest().assets[name];
    if (!asset) throw new Failure("load", `This copy of Broadly was built without ${name}.`);
    const onBytes = (count: number) => received.set(name, count);
    const bytes = await (manifest().embedded ? fromPage(asset) : fromHost(asset, onBytes));
    onBytes(asset.size);
    loaded.add(name);
    return bytes;
  });
}

/** Let go of all that can be loaded again without the network. */
export async function unload(): Promise<void> {
  const { assets, embedded } = manifest();
  for (const [name, { url }] of Object.entries(assets))
    if (loaded.has(name) && (embedded || (await kept(url)))) loads.delete(name);
}

/** For a quiet moment. */
export async function keepInflated(): Promise<void> {
  if (manifest().embedded) return;
  for (const [name, { url, inflated }] of Object.entries(manifest().assets))
    if (inflated && loads.has(name) && (await kept(url)) && !(await kept(url + INFLATED)))
      await keep(url + INFLATED, [await load(name)]);
}

export const loadText = async (name: string) => new TextDecoder().decode(await load(name));

export const isLoaded = (name: string) => loaded.has(name);

/** How many of these assets' bytes have arrived. */
export function bytesOf(names: string[]): { done: number; total: number } {
  const sum = (count: (name: string) => number | undefined) =>
    names.reduce((total, name) => total + (count(name) ?? 0), 0);
  return { done: sum((name) => received.get(name)), total: sum((name) => manifest().assets[name]?.size) };
}
