import { useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import { type FileMetrics, type SlicedTask, type TaskFigures, VARIANTS } from "../../bridge";
import { plural, Select } from "../../ui";
import { Accuracies, Measures } from "./Bars";
import { ByClass, Confusion } from "./Confusion";
import { allOf, cellOf, differencesOf, errorsOf, type Subset, taskNamed, titleOf } from "./figures";
import { variantOf } from "./run";
import { SaveAs, type Source } from "./Saving";
import { Slices } from "./Slices";
import { Versus } from "./Versus";

interface MetricsProps {
  page: ViewProps;
  evaluation: FileMetrics;
  source: Source;
  onShow: (subset: Subset) => void;
}

export function Metrics({ page, evaluation, source, onShow }: MetricsProps) {
  const [wanted, setWanted] = useState({ task: "", slice: "", first: "", second: "" });
  const want = (change: Partial<typeof wanted>) => setWanted({ ...wanted, ...change });
  const { tasks, main, by } = evaluation;
  const task = taskNamed(evaluation, wanted.task) ?? taskNamed(evaluation, main);
  if (!task)
    return <p>These labels settle no task: it takes a pair that does not entail, or only one way.</p>;
  const figures = task.slices.find(({ value }) => value === wanted.slice) ?? task;
  const sliced = ({ slices, ...whole }: SlicedTask) =>
    figures === task ? whole : slices.find(({ value }) => value === figures.value);
  const ofAiss = [task, ...tasks]
    .filter(({ of_aiss }) => of_aiss)
    .map(sliced)
    .find(Boolean);

  const yours = evaluation.columns.flatMap(({ name }) => name ?? []);
  // A column named by a number would otherwise come first whatever its place.
  const all = [...new Set([...yours, ...Object.keys(task.result.systems)])].filter(
    (name) => name in task.outcomes,
  );
  const headline = all.filter((name) => !VARIANTS.includes(name) || name === variantOf(page.settings));
  const first = all.includes(wanted.first) ? wanted.first : (headline[0] ?? "");
  const ordered = [...new Set([...headline, ...all])];
  const rivals = ordered.filter((name) => name !== first);
  const second = rivals.includes(wanted.second) ? wanted.second : (rivals[0] ?? "");
  const system = figures.result.systems[first];
  const optionsOf = (names: string[]) => names.map((value) => ({ value, label: titleOf(task, value) }));
  const absent = evaluation.columns.filter(({ name }) => name && !all.includes(name));

  const showErrors = (of: TaskFigures, name: string) => {
    want({ first: name });
    onShow(errorsOf(of, name));
  };
  const showSlice = (slice: TaskFigures, name?: string) => {
    want({ slice: slice.value ?? "", first: name ?? wanted.first });
    onShow(name ? errorsOf(slice, name) : allOf(slice));
  };

  return (
    <div class="stack-loose">
      <div class="stack">
        <div class="row">
          <Select
            label="Task"
            value={task.result.name}
            options={tasks.map(({ result: { name, title, pairs } }) => ({
              value: name,
              label: `${title} (${plural(pairs, "pair")})`,
            }))}
            onChange={(name) => want({ task: name })}
          />
          {by && (
            <Select
              label="Slice"
              value={figures.value ?? ""}
              options={[
                { value: "", label: "The whole file" },
                ...task.slices.map(({ value }) => ({ value: value ?? "", label: value ?? "" })),
              ]}
              onChange={(slice) => want({ slice })}
            />
          )}
        </div>
        <p>
          {task.result.about}{" "}
          <span class="note">
            {plural(figures.result.pairs, "pair")}
            {figures !== task && ` where ${by} is ${figures.value}`}.
          </span>
        </p>
        <Accuracies figures={figures} systems={headline} onPick={showErrors} />
        {absent.length > 0 && (
          <p class="note">
            Not in this task: {absent.map(({ title }) => title).join(", ")}.{" "}
            {task.both_orders
              ? "It asks each pair in both orders, and a column holds only one."
              : "It needs finer verdicts than these predictions give."}
          </p>
        )}
        {!task.of_aiss && (
          <p class="note">
            AISs only picks a side, and takes for granted that one sentence follows from the other. Its own
            task is direction.
          </p>
        )}
        <SaveAs source={source} exhibit="accuracy" of={figures} systems={headline} />
      </div>

      {by && (
        <div class="stack-tight" data-testid="slices">
          <h4>Slices</h4>
          <Slices task={task} by={by} systems={headline} onPick={showSlice} />
          <SaveAs source={source} exhibit="slices" of={task} systems={headline} />
        </div>
      )}

      {ofAiss && (
        <div class="stack-tight" data-testid="measures">
          <h4>Eight measures, on words and on units</h4>
          <Measures figures={ofAiss} measures={page.measures} onPick={showErrors} />
          <SaveAs source={source} exhibit="measures" of={ofAiss} />
        </div>
      )}

      {system && (
        <div class="stack">
          <h4>One system, and how it differs from another</h4>
          <div class="row">
            <Select
              label="System"
              value={first}
              options={optionsOf(ordered)}
              onChange={(name) => want({ first: name })}
            />
            <Select
              label="Against"
              value={second}
              options={optionsOf(rivals)}
              onChange={(name) => want({ second: name })}
            />
          </div>
          <Versus
            {...{ figures, first, second }}
            onShow={() => onShow(differencesOf(figures, first, second))}
          />
          <p>
            <strong>{system.title}</strong> <span class="note">{task.result.title}</span>
          </p>
          <div class="columns">
            <Confusion
              system={system}
              onPick={(right, given) => onShow(cellOf(figures, first, right, given))}
            />
            <ByClass system={system} />
          </div>
          <SaveAs source={source} exhibit="confusion" of={figures} systems={[first]} />
        </div>
      )}
    </div>
  );
}
