import { loadText } from "./assets";
import { link } from "./link";
import { manifest } from "./manifest";

export interface ViewInfo {
  name: string;
  group: "understand" | "teach" | "research";
  order: number;
  /** Without it the view is in English, whatever the interface's language. */
  translated?: boolean;
}

declare const VIEWS: ViewInfo[];

/** Every `src/views/<name>/view.json`, in order; filled in by the build. */
export const views = VIEWS;

export async function addStyles(asset: string): Promise<void> {
  if (!(asset in manifest().assets)) return;
  const textContent = await loadText(asset);
  if (document.getElementById(asset)) return;
  document.head.append(Object.assign(document.createElement("style"), { id: asset, textContent }));
}

/** Fetch a view's code and styles, once, and give the default export of its `index.tsx`. */
export async function loadView<Component>(name: string): Promise<Component> {
  const [url] = await Promise.all([link(`view-${name}.js`, loadText), addStyles(`view-${name}.css`)]);
  return (await import(url)).default;
}
