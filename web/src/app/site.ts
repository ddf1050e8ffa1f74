/** What `bridge.site` says at build time, and what the build adds about this copy. */

import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { FirstScreen, SiteLanguage } from "../bridge";
import type { SingleFile } from "../runtime";

export type SingleFiles = Record<"whole" | "aiss", SingleFile>;

export interface Site extends FirstScreen {
  /** The address of the repository, where the build knows it. */
  source: string | null;
  /** Whether this copy was built without the answer. */
  onlyAiss: boolean;
  /** The names of the languages that Broadly has and this copy lacks, by code. */
  lacks: Record<string, string>;
  /** By language; none in a single file itself. */
  singleFiles: Record<string, SingleFiles>;
}

export const SiteContext = createContext<Site>(null as never);
export const useSite = () => useContext(SiteContext);

export function languageOf(site: Site, code: string): SiteLanguage {
  const language = site.languages.find((each) => each.code === code);
  if (!language) throw new Error(`The site has no language "${code}".`);
  return language;
}
