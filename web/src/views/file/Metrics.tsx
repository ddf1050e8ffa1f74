import { useState } from "preact/hooks";
import { formatCount, formatDecimal, formatPercent, plural, Select } from "../../ui";
import { named, type SystemResult, type Task } from "./run";

export function Metrics({ tasks }: { tasks: readonly Task[] }) {
  const [taskName, setTaskName] = useState("");
  const [systemName, setSystemName] = useState("answer");
  // The last task is the one that uses most of what the labels say.
  const task = tasks.find(({ name }) => name === taskName) ?? tasks.at(-1);
  const system = task?.systems[systemName];
  if (!task || !system) return null;
  return (
    <section class="stack" data-testid="metrics">
      <h3>Against the labels</h3>
      <div class="row">
        <Select
          label="Task"
          value={task.name}
          options={tasks.map(({ name, title }) => ({ value: name, label: title }))}
          onChange={setTaskName}
        />
      </div>
      <p>
        {task.about} <span class="note">{plural(task.pairs, "pair")}.</span>
      </p>
      <Accuracies task={task} />
      {!("h" in system.classes) && (
        <p class="note">
          AISs only picks a side, and takes for granted that one sentence follows from the other. Its own task
          is direction.
        </p>
      )}
      <div class="row">
        <Select
          label="Errors of"
          value={systemName}
          options={Object.entries(task.systems).map(([value, { title }]) => ({ value, label: title }))}
          onChange={setSystemName}
        />
      </div>
      <div class="columns">
        <Confusion system={system} />
        <ByClass system={system} />
      </div>
    </section>
  );
}

const percent = (share: number) => `${100 * share}%`;

function Accuracies({ task }: { task: Task }) {
  return (
    <table class="file-bars">
      <caption>Accuracy, with its 95% interval. Grey bars are baselines.</caption>
      <tbody>
        {Object.values(task.systems).map(({ title, baseline, accuracy, interval: [low, high] }) => (
          <tr key={title} class={baseline ? "file-baseline" : undefined}>
            <th scope="row">
              {title}
              {baseline && <span class="visually-hidden"> (baseline)</span>}
            </th>
            <td>
              <span class="bar" aria-hidden="true">
                <span class="bar-fill" style={{ width: percent(accuracy) }} />
                <span class="file-interval" style={{ left: percent(low), width: percent(high - low) }} />
              </span>
            </td>
            <td class="numeric">
              {formatPercent(accuracy)}{" "}
              <span class="note">
                ({Math.round(100 * low)}–{Math.round(100 * high)})
              </span>
            </td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Confusion({ system: { title, confusion } }: { system: SystemResult }) {
  const rows = Object.entries(confusion);
  const given = Object.keys(rows[0]?.[1] ?? {});
  const largest = Math.max(...rows.flatMap(([, counts]) => Object.values(counts)));
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it
    <section class="table-scroll" aria-label="Confusion matrix" tabIndex={0}>
      <table class="file-confusion">
        <caption>{title}: a row for each label, a column for each verdict.</caption>
        <thead>
          <tr>
            <th scope="col">Label</th>
            {given.map((name) => (
              <th key={name} scope="col">
                <span>{named(name)}</span>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map(([right, counts]) => (
            <tr key={right}>
              <th scope="row">{named(right)}</th>
              {Object.entries(counts).map(([name, count]) => (
                <td
                  key={name}
                  class={name === right ? "file-hit" : undefined}
                  style={{ "--share": count / largest }}
                >
                  {formatCount(count)}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function ByClass({ system: { title, classes } }: { system: SystemResult }) {
  return (
    <table>
      <caption>{title}: precision, recall and F for each label.</caption>
      <thead>
        <tr>
          <th scope="col">Label</th>
          {["Precision", "Recall", "F"].map((figure) => (
            <th key={figure} scope="col" class="numeric">
              {figure}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {Object.entries(classes).map(([name, { precision, recall, f }]) => (
          <tr key={name}>
            <th scope="row">{named(name)}</th>
            {[precision, recall, f].map((figure, index) => (
              <td key={index} class="numeric">
                {formatDecimal(figure)}
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
