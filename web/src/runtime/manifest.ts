/** One zlib-compressed file of the site. `size` is its length as stored, which hosts often misreport. */
export interface Asset {
  url: string;
  size: number;
  /** What to call it in a message: "the English table". */
  title: string;
}

/** What the build says about the site, inside each of its pages. */
export interface Manifest {
  build: string;
  /** This page's file name. */
  page: string;
  /** Whether the assets are inside the page itself, as in the single file. */
  embedded: boolean;
  assets: Record<string, Asset>;
  /** For each need, the assets to install, in order. */
  needs: Record<string, string[]>;
}

let parsed: Manifest | undefined;

export function manifest(): Manifest {
  parsed ??= JSON.parse(document.getElementById("manifest")?.textContent ?? "") as Manifest;
  return parsed;
}
