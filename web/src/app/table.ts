import type { ExamplePair, SetAccuracy, TableFacts } from "../bridge";
import type { Need } from "../runtime";
import { languageOf, type Site } from "./site";

export interface OwnTable {
  file: File;
  facts: TableFacts;
}

/** The table that pairs are scored on: a shipped language's, or the user's. */
export interface TableInUse {
  name: string;
  file: File | null;
  facts: TableFacts;
  /** The shipped language whose other data goes with it. */
  language: string | null;
  /** Whether the model answers. If not, the counts do. */
  modelled: boolean;
  textLang: string;
  needs: Need[];
  examples: ExamplePair[];
  /** The model's figures hold under any table of its language; those of AISs on the shipped table alone. */
  accuracy: Record<"answer" | "aiss", SetAccuracy[]>;
}

export function tableInUse(site: Site, lang: string, own: OwnTable | null): TableInUse {
  if (!own) {
    const { name, table: facts, examples, modelled, accuracy } = languageOf(site, lang);
    const needs: Need[] = [`language:${lang}`];
    return {
      name,
      file: null,
      facts,
      language: lang,
      modelled,
      textLang: facts.language ?? "",
      needs,
      examples,
      accuracy: { answer: accuracy, aiss: lang === facts.language ? accuracy : [] },
    };
  }
  const shipped = site.languages.find(({ code }) => code === own.facts.language);
  return {
    ...own,
    name: own.file.name,
    language: shipped?.code ?? null,
    textLang: own.facts.language ?? "",
    modelled: shipped?.modelled ?? false,
    needs: [],
    examples: shipped?.examples ?? [],
    accuracy: { answer: shipped?.accuracy ?? [], aiss: [] },
  };
}
