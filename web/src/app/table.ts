import type { Need } from "../runtime";
import { type Accuracy, type Example, languageOf, type Site, type TableFacts } from "./site";

export interface OwnTable {
  file: File;
  facts: TableFacts;
}

/** The table that pairs are scored on: a shipped language's, or the user's. */
export interface TableInUse {
  name: string;
  file: File | null;
  facts: TableFacts;
  /** The shipped language whose lexicon goes with it. */
  language: string | null;
  textLang: string;
  needs: Need[];
  examples: Example[];
  accuracy: Accuracy | null;
}

export function tableInUse(site: Site, lang: string, own: OwnTable | null): TableInUse {
  if (!own) {
    const { name, table: facts, examples, accuracy } = languageOf(site, lang);
    const needs: Need[] = [`language:${lang}`];
    return {
      name,
      file: null,
      facts,
      language: lang,
      textLang: facts.language ?? "",
      needs,
      examples,
      accuracy,
    };
  }
  const shipped = site.languages.find(({ code }) => code === own.facts.language);
  return {
    ...own,
    name: own.file.name,
    language: shipped?.code ?? null,
    textLang: own.facts.language ?? "",
    needs: shipped ? [`lexicon:${shipped.code}`] : [],
    examples: shipped?.examples ?? [],
    accuracy: null,
  };
}
