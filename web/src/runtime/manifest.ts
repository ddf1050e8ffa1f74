/** One zlib-compressed file of the site. `size` is its length as stored, which hosts often misreport. */
export interface Asset {
  url: string;
  size: number;
  /** Its length once inflated, if it is worth keeping so. */
  inflated?: number;
  /** What to call it in a message: "the English table". */
  title: string;
}

/** What the build says about the site, inside each of its pages. */
export interface Manifest {
  build: string;
  /** This page's file name. */
  page: string;
  /** Those of all the site's pages. */
  pages: string[];
  /** Whether the assets are inside the page itself, as in the single file. */
  embedded: boolean;
  assets: Record<string, Asset>;
  /** For each need, the assets to install, in order. */
  needs: Record<string, string[]>;
  /** The assets of an offline copy: `views` on any visit, and on request `shared` and one language's. */
  offline: { views: string[]; shared: string[]; languages: Record<string, string[]> };
}

let parsed: Manifest | undefined;

export function manifest(): Manifest {
  parsed ??= JSON.parse(document.getElementById("manifest")?.textContent ?? "") as Manifest;
  return parsed;
}

/** The manifest of another page, perhaps of another build; undefined if it is no page of Broadly's. */
export function manifestIn(html: string): Manifest | undefined {
  const json = html.match(/ id="manifest">(\{[^<]*)<\//)?.[1];
  return json ? JSON.parse(json) : undefined;
}
