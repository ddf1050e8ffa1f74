/** Everything that a link holds, and the one table that reads and writes it. See docs/page.md. */
import { type Pair, RELATIONS, type Relation, TERM_KINDS, type TermKind } from "../bridge";
import { isUi, type Ui } from "../i18n";
import { views } from "../runtime";
import { samePair } from "./comparison";
import { languageOf, type Site } from "./site";

export const USUAL_PARTS = ["examples", "aiss", "answer"] as const;
/** The last three are in See why, and on the first screen only when a link asks. */
export const ALL_PARTS = [...USUAL_PARTS, "evidence", "verdicts", "terms"] as const;
export type Part = (typeof ALL_PARTS)[number];

const isPart = (name: string): name is Part => ALL_PARTS.includes(name as Part);

export type Theme = "auto" | "light" | "dark";

export interface State extends Pair {
  lang: string;
  measure: string;
  terms: TermKind;
  /** The interface's language; null for the browser's. */
  ui: Ui | null;
  view: string | null;
  /** The rest of the link, which is the open view's own. */
  keys: Record<string, string>;
  theme: Theme;
  /** Null for the usual parts, which are fewer in an embed. */
  show: Part[] | null;
  guess: boolean;
  /** The right guess, with the pair that it is right for. */
  key: (Pair & { relation: Relation }) | null;
  embed: boolean;
}

export type Change = (change: Partial<State>) => void;

export function shownParts({ show, embed, view }: State): readonly Part[] {
  if (embed && view) return [];
  return show ?? (embed ? ["aiss", "answer"] : USUAL_PARTS);
}

/** Whether anything on screen needs the residual, and so the model. */
export function showsResidual(state: State): boolean {
  const { embed, view, keys, show } = state;
  if (!(embed && view)) return shownParts(state).includes("answer");
  return view === "why" && (keys.figure ? keys.figure === "residual" : (show?.includes("answer") ?? true));
}

interface Parameter {
  /** Undefined for a value that this site does not have. */
  read: (value: string, site: Site) => Partial<State> | undefined;
  /** Null leaves the parameter out. */
  write: (state: State) => string | null;
}

const text = (key: keyof Pair): Parameter => ({
  read: (value) => ({ [key]: value.replace(/\r\n?/g, "\n") }), // as a textarea holds it, so that marks line up
  write: (state) => state[key],
});

const choice = (
  key: "lang" | "measure" | "terms" | "view" | "theme",
  among: (site: Site) => string[],
): Parameter => ({
  read: (value, site) =>
    among(site).includes(value.toLowerCase()) ? { [key]: value.toLowerCase() } : undefined,
  write: (state) => (state[key] === "auto" ? null : state[key]),
});

const flag = (key: "guess" | "embed"): Parameter => ({
  read: (value) => ({ [key]: !/^(0|false|no)$/i.test(value) }),
  write: (state) => (state[key] ? "1" : null),
});

const VIEW = choice("view", () => views.map(({ name }) => name));

const PARAMETERS: Record<string, Parameter> = {
  t: text("text"),
  h: text("hypothesis"),
  lang: choice("lang", (site) => site.languages.map(({ code }) => code)),
  measure: choice("measure", (site) => site.measures.map(({ name }) => name)),
  terms: choice("terms", () => [...TERM_KINDS]),
  ui: {
    read: (value) => {
      const [ui = ""] = value.toLowerCase().split("-");
      return isUi(ui) ? { ui } : undefined;
    },
    write: (state) => state.ui,
  },
  view: {
    ...VIEW,
    read: (value, site) =>
      /^validation$/i.test(value)
        ? { view: "methods", keys: { figure: "validation" } }
        : VIEW.read(value, site),
  },
  theme: choice("theme", () => ["auto", "light", "dark"]),
  show: {
    read: (value) => {
      const show: string[] = value.toLowerCase().match(/[^,\s]+/g) ?? [];
      return show.every(isPart) ? { show } : undefined;
    },
    write: (state) => state.show?.join(",") ?? null,
  },
  guess: flag("guess"),
  key: {
    read: (value) => {
      const relation = RELATIONS.find((each) => each === value.toLowerCase());
      return relation && { key: { ...NO_PAIR, relation } };
    },
    write: (state) => keyOf(state) ?? null,
  },
  embed: flag("embed"),
};

const NO_PAIR: Pair = { text: "", hypothesis: "" };

export const pairOf = ({ text, hypothesis }: Pair): Pair => ({ text, hypothesis });

export const keyOf = (state: State) =>
  state.guess && state.key && samePair(state.key, state) ? state.key.relation : undefined;

const firstExample = (site: Site, lang: string) => pairOf(languageOf(site, lang).examples[0] ?? NO_PAIR);

export interface FollowedLink {
  state: State;
  /** The settings that could not be followed, as "name=value". */
  ignored: string[];
}

export function readLink(fragment: string, site: Site): FollowedLink {
  const given = new URLSearchParams(fragment.replace(/^#/, ""));
  const state: State = {
    ...NO_PAIR,
    ...site.defaults,
    ui: null,
    view: null,
    keys: {},
    theme: "auto",
    show: null,
    guess: false,
    key: null,
    embed: false,
  };
  const ignored: string[] = [];
  for (const [name, { read }] of Object.entries(PARAMETERS)) {
    const value = given.get(name);
    if (value === null) continue;
    const change = read(value, site);
    if (change) Object.assign(state, change);
    else if (value) ignored.push(`${name}=${value}`);
  }
  const rest = [...given].filter(([name]) => !Object.hasOwn(PARAMETERS, name));
  if (state.view) state.keys = { ...state.keys, ...Object.fromEntries(rest) };
  if (!given.has("t") && !given.has("h")) Object.assign(state, firstExample(site, state.lang));
  state.key &&= { ...state.key, ...pairOf(state) };
  return { state, ignored };
}

function writeParameters(state: State, names: string[]): string {
  const given = new URLSearchParams();
  for (const name of names) {
    const value = Object.hasOwn(PARAMETERS, name) ? PARAMETERS[name]?.write(state) : state.keys[name];
    if (typeof value === "string") given.set(name, value);
  }
  return `#${given.toString().replaceAll("+", "%20")}`;
}

// A view's other keys may hold the user's words.
const SETTINGS = [...Object.keys(PARAMETERS).filter((name) => !["t", "h", "key"].includes(name)), "figure"];

/** It holds the sentences, so it is only for a link that the user has asked for. */
export const writeLink = (state: State) =>
  writeParameters(state, Object.keys({ ...PARAMETERS, ...state.keys }));

export const writeSettings = (state: State) => writeParameters(state, SETTINGS);

/** Whether the boxes are empty or hold an example, of whatever language. */
export const isBorrowed = (pair: Pair, site: Site) =>
  [NO_PAIR, ...site.languages.flatMap(({ examples }) => examples)].some((each) => samePair(each, pair));

/** Another language or table brings its own example, or none, unless the pair is the user's. */
export function pairAmong(examples: Pair[], pair: Pair, site: Site): Partial<Pair> {
  const stays = !isBorrowed(pair, site) || examples.some((example) => samePair(example, pair));
  return stays ? {} : pairOf(examples[0] ?? NO_PAIR);
}

/** A view's keys with some changed; null removes one. */
export const withKeys = ({ keys }: State, change: Record<string, string | null>): Partial<State> => ({
  keys: Object.fromEntries(
    Object.entries({ ...keys, ...change }).filter((entry): entry is [string, string] => entry[1] !== null),
  ),
});

export function inLanguage(lang: string, state: State, site: Site): Partial<State> {
  return { lang, ...pairAmong(languageOf(site, lang).examples, state, site) };
}
