import type { SlicedTask, TaskFigures } from "../../bridge";
import { type Column, DataTable, formatCount, formatPercent } from "../../ui";
import { titleOf } from "./figures";

interface SlicesProps {
  task: SlicedTask;
  by: string;
  systems: string[];
  /** With a system, for its errors in that slice. */
  onPick: (slice: TaskFigures, system?: string) => void;
}

export function Slices({ task, by, systems, onPick }: SlicesProps) {
  const button = (text: string | null, slice: TaskFigures, system?: string) => (
    <button type="button" class="file-figure" onClick={() => onPick(slice, system)}>
      {text}
    </button>
  );
  const accuracy = (slice: TaskFigures, system: string) => slice.result.systems[system]?.accuracy ?? 0;
  const columns: Column<TaskFigures>[] = [
    { title: "Slice", cell: (slice) => button(slice.value, slice), sortBy: (slice) => slice.value },
    {
      title: "Pairs",
      numeric: true,
      cell: ({ result }) => formatCount(result.pairs),
      sortBy: ({ result }) => result.pairs,
    },
    ...systems.map((system) => ({
      title: titleOf(task, system),
      numeric: true,
      cell: (slice: TaskFigures) => button(formatPercent(accuracy(slice, system)), slice, system),
      sortBy: (slice: TaskFigures) => accuracy(slice, system),
    })),
  ];
  const caption = `Accuracy by ${by}. Choose a slice to see its pairs, or a figure to see its errors.`;
  return <DataTable caption={caption} columns={columns} rows={task.slices} pageSize={15} />;
}
