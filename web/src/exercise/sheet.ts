/** A student's work on one exercise. */
import type { GivenHandout } from "./handout";
import { choicesOf, isRight } from "./questions";

export interface Sheet {
  /** By question: a choice, or what is in the box. */
  answers: (string | null)[];
  /** The questions whose written answer has been given, in practice. */
  given: number[];
  /** The index of the question on screen. One past the last is the summary. */
  place: number;
  name: string;
  /** Whether it has been handed in to a course platform. */
  sent: boolean;
}

export const blankSheet = ({ questions }: GivenHandout): Sheet => ({
  answers: questions.map(() => null),
  given: [],
  place: 0,
  name: "",
  sent: false,
});

/** Whether the answer to a question can no longer be changed. */
export function stands({ practice, questions }: GivenHandout, sheet: Sheet, index: number): boolean {
  const given = questions[index]?.kind === "write" ? sheet.given.includes(index) : !!sheet.answers[index];
  return sheet.sent || (practice && given);
}

export const withAnswer = (handout: GivenHandout, sheet: Sheet, index: number, answer: string): Sheet =>
  stands(handout, sheet, index) ? sheet : { ...sheet, answers: sheet.answers.with(index, answer) };

/** Over the questions that have a key. */
export function scoreOf({ questions }: GivenHandout, { answers }: Sheet): { right: number; total: number } {
  const marks = questions.flatMap((question, index) => isRight(question, answers[index]) ?? []);
  return { right: marks.filter(Boolean).length, total: marks.length };
}

/** A choice by its place from 1, and 0 for no answer. */
export const shortAnswers = ({ questions }: GivenHandout, { answers }: Sheet) =>
  questions.map(({ kind }, index) => {
    const answer = answers[index] ?? "";
    return kind === "write" ? answer || 0 : choicesOf(kind).indexOf(answer) + 1;
  });

export const longAnswers = ({ questions }: GivenHandout, short: (string | number)[]) =>
  questions.map(({ kind }, index) => {
    const answer = short[index] ?? 0;
    return typeof answer === "string" ? answer : (choicesOf(kind)[answer - 1] ?? null);
  });
