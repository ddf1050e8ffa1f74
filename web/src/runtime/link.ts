// A browser refuses a module that its host labels text/plain, and the single file has no host at
// all. So modules travel as text and are imported from blobs, with their imports pointed at blobs too.

import { remember } from "./remember";

const IMPORT = /"\.\/(chunk-\w+\.js)"/g;

declare global {
  /** Global because this file is bundled twice: in the page's first script and in the app it starts. */
  var linkedModules: Map<string, Promise<string>> | undefined;
}

type Read = (name: string) => Promise<string> | string;

async function makeUrl(name: string, read: Read): Promise<string> {
  const source = await read(name);
  const chunks = Array.from(source.matchAll(IMPORT), (match) => match[1] as string);
  const urls = await Promise.all(chunks.map((chunk) => link(chunk, read)));
  const linked = source.replace(IMPORT, (_, chunk) => `"${urls[chunks.indexOf(chunk)]}"`);
  return URL.createObjectURL(new Blob([linked], { type: "text/javascript" }));
}

/** A URL from which to import one of the bundler's modules; always the same, so that it runs once. */
export function link(name: string, read: Read): Promise<string> {
  globalThis.linkedModules ??= new Map();
  return remember(globalThis.linkedModules, name, () => makeUrl(name, read));
}
