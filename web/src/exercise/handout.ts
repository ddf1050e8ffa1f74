/** What a student is given of a set: `Exercise.handout`, from the address or from the page itself. */
import {
  type Answered,
  CHOICES,
  type Handout,
  type QuestionJson,
  type ScoredPair,
  SET_FORMAT,
  TERM_KINDS,
} from "../bridge";
import { linkedExercise, ownExercise } from "./open";
import { unpack } from "./packing";

export interface Explained {
  result: ScoredPair;
  answered: Answered | null;
}

export interface GivenHandout extends Handout {
  /** Only in a page of its own, which has no Python: what the methods said of each question. */
  explained?: (Explained | null)[];
  /** Whether that page was made for a course platform. */
  scorm?: boolean;
}

const isText = (value: unknown) => typeof value === "string";

const isQuestion = ({ kind, text, hypothesis, goal, key, note }: QuestionJson) =>
  Object.hasOwn(CHOICES, kind) && [text, hypothesis ?? "", goal ?? "", key ?? "", note ?? ""].every(isText);

export async function readHandout(): Promise<GivenHandout | "damaged" | "newer"> {
  try {
    const own = ownExercise();
    if (own) return JSON.parse(own);
    // A mail program may break the line, or take the sentence's full stop for part of the link.
    const linked = (await unpack(linkedExercise()?.replace(/[^\w-]/g, "") ?? "")) as Handout;
    const { version, id, title, lang, measure, terms, practice, questions } = linked;
    if (version > SET_FORMAT.version) return "newer";
    const whole = [id, title, lang, measure].every(isText) && TERM_KINDS.includes(terms);
    if (!whole || !questions.length || !questions.every(isQuestion)) return "damaged";
    return { version, id, title, lang, measure, terms, practice, questions };
  } catch {
    return "damaged";
  }
}
