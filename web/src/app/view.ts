import type { PageSettings, Pair } from "../bridge";
import type { Need } from "../runtime";
import type { Site } from "./site";
import { type Change, pairOf, type State, withKeys } from "./state";
import type { TableInUse } from "./table";
import type { Scoring } from "./use-scoring";

/** What the page gives each view under web/src/views. The page draws the view's heading (an h2) and summary. */
export interface ViewProps {
  /** The pair in the two boxes. It follows the typing, and a side may be empty or too long. */
  pair: Pair;
  settings: PageSettings;
  /** What a call that scores with these settings needs. */
  needs: Need[];
  /** The code of the shipped language whose data is in use; null for a user's table that names none. */
  language: string | null;
  /** For the `lang` attribute of users' text; empty when the language is not known. */
  textLang: string;
  /** The name of the language, or of the user's table. */
  tableName: string;
  languages: readonly { code: string; name: string }[];
  measures: readonly { name: string; title: string }[];
  /** What the first screen found for the pair, which See why takes apart. */
  scoring: Scoring;
  /** The link's parameters that are not the page's: `figure`, and any other that the view names. */
  keys: Record<string, string>;
  /** Null removes a key. All go into a shared link and outlast a reload; only `figure` enters the address. */
  setKeys: (change: Record<string, string | null>) => void;
  /** Whether the view is drawn alone, by `embed=1`, with no boxes above it. */
  embedded: boolean;
  /** Opens the Share dialog on an embed of this view, with these keys changed. */
  shareEmbed: (keys?: Record<string, string | null>) => void;
  /** Puts a pair in the two boxes and scrolls to them. The view stays open, and Back returns to it. */
  openPair: (pair: Pair) => void;
  /** Scrolls to the two boxes. */
  showBoxes: () => void;
  changeSettings: (change: Partial<Omit<PageSettings, "table">>) => void;
  /** Switches the whole page to the user's table, or back with null. Rejects with a `Failure` if it does not open. */
  setTable: (table: File | null) => Promise<void>;
}

/** What a view gets where there is no page around it. The page adds its own actions. */
export const viewPropsOf = (
  site: Site,
  state: State,
  table: TableInUse,
  scoring: Scoring,
  change: Change,
): ViewProps => ({
  pair: pairOf(state),
  settings: { lang: state.lang, table: table.file, measure: state.measure, terms: state.terms },
  needs: table.needs,
  language: table.language,
  textLang: table.textLang,
  tableName: table.name,
  languages: site.languages,
  measures: site.measures,
  scoring,
  keys: state.keys,
  setKeys: (keys) => change(withKeys(state, keys)),
  embedded: state.embed,
  changeSettings: change,
  openPair: (pair) => change(pairOf(pair)),
  shareEmbed: () => {},
  showBoxes: () => {},
  setTable: async () => {},
});
