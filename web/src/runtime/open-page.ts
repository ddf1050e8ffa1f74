import { restoreDrafts } from "./drafts";
import { watchPresence } from "./presence";
import { addStyles } from "./views";

/** What every page does before it is first drawn. Never rejects. */
export function openPage(): Promise<void> {
  watchPresence();
  // The font's bold would be a fifth of the HTML. Until it comes, the browser thickens the regular.
  addStyles("bold.css").catch(() => {});
  return restoreDrafts();
}
