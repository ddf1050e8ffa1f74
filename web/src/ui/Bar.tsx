import type { Side } from "../bridge";

interface BarProps {
  value: number;
  min?: number;
  max?: number;
  threshold?: number;
  side?: Side;
}

/** A length from zero to `value`. Screen readers skip it, so print the number beside it. */
export function Bar({ value, min = 0, max = 1, threshold, side }: BarProps) {
  const place = (x: number) => 100 * Math.min(1, Math.max(0, (x - min) / (max - min || 1)));
  const [zero, end] = [place(0), place(value)];
  return (
    <span class={side ? `bar side-${side}` : "bar"} aria-hidden="true">
      <span class="bar-fill" style={{ left: `${Math.min(zero, end)}%`, width: `${Math.abs(end - zero)}%` }} />
      {threshold !== undefined && <span class="bar-threshold" style={{ left: `${place(threshold)}%` }} />}
    </span>
  );
}
