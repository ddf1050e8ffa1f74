// The rows behind each figure.
import { FIRST_CODE, type FileMetrics, type TaskFigures } from "../../bridge";
import { named } from "./run";

/** Some rows of the file, and the systems whose verdicts are to stand beside them. */
export interface Subset {
  name: string;
  places: readonly number[];
  figures: TaskFigures;
  systems: string[];
}

/** The right class and the given one, for each order in which the pair was asked. */
export function outcomeAt({ outcomes }: TaskFigures, system: string, at: number) {
  const coded = outcomes[system];
  return coded?.kinds[coded.codes.charCodeAt(at) - FIRST_CODE] ?? [];
}

export const taskNamed = ({ tasks }: FileMetrics, name: string | null) =>
  tasks.find(({ result }) => result.name === name);

export const titleOf = (figures: TaskFigures, system: string) =>
  figures.result.systems[system]?.title ?? system;

function subset(
  figures: TaskFigures,
  name: string,
  systems: string[],
  keep: (at: number) => boolean,
): Subset {
  const where = [figures.result.title, figures.value].filter(Boolean).join(", ");
  return { name: `${name} · ${where}`, places: figures.places.filter((_, at) => keep(at)), figures, systems };
}

export const allOf = (figures: TaskFigures) => subset(figures, "All", [], () => true);

export const errorsOf = (figures: TaskFigures, system: string) =>
  subset(figures, `Errors of ${titleOf(figures, system)}`, [system], (at) =>
    outcomeAt(figures, system, at).some(([right, given]) => right !== given),
  );

export const cellOf = (figures: TaskFigures, system: string, right: string, given: string) =>
  subset(figures, `${titleOf(figures, system)}: ${named(given)} for ${named(right)}`, [system], (at) =>
    outcomeAt(figures, system, at).some((decision) => decision[0] === right && decision[1] === given),
  );

export const differencesOf = (figures: TaskFigures, first: string, second: string) =>
  subset(
    figures,
    `${titleOf(figures, first)} and ${titleOf(figures, second)} differ`,
    [first, second],
    (at) => `${outcomeAt(figures, first, at)}` !== `${outcomeAt(figures, second, at)}`,
  );
