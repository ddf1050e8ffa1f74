// A page's one inline script: it starts the page's own modules, which the build puts here as text.
import { link } from "./link";

declare const ENTRY: string;
declare const MODULES: Record<string, string>;

await import(await link(ENTRY, (name) => MODULES[name] as string));
