import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Edge } from "../../bridge";

interface Box {
  x: number;
  top: number;
  bottom: number;
}

interface LayersProps {
  rows: string[][];
  drawn: Edge[];
  /** Those of the chosen word. */
  own: Edge[];
  chip: (word: string) => ComponentChildren;
  onOverflow: () => void;
}

/** General words above specific ones. The browser lays them out, and the links are then drawn between them. */
export function Layers({ rows, drawn, own, chip, onOverflow }: LayersProps) {
  const [{ boxes, width }, setLayout] = useState({ boxes: new Map<string, Box>(), width: 0 });
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = frame.current;
    if (!element) return;
    const measure = () => {
      if (Array.from(element.children).some((row) => row.scrollWidth > element.offsetWidth + 1)) onOverflow();
      const boxes = new Map(Array.from(element.querySelectorAll("button"), boxOf));
      setLayout({ boxes, width: element.offsetWidth });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(element);
    return () => observer.disconnect();
  }, [rows]);

  const path = (link: Edge) => {
    const [from, to] = [boxes.get(link.specific), boxes.get(link.general)];
    return from && to && <path key={`${link.specific}>${link.general}`} d={arrow(from, to)} />;
  };
  return (
    <div class="word-layers" ref={frame} style={{ "--measured": `${width}px` }}>
      <svg aria-hidden="true">
        <g class={own.length ? "faded" : undefined}>{drawn.map(path)}</g>
        <g class="chosen">{own.map(path)}</g>
      </svg>
      {rows.map((row) => (
        <div key={row[0]}>{row.map(chip)}</div>
      ))}
    </div>
  );
}

function boxOf({
  value,
  offsetLeft,
  offsetTop,
  offsetWidth,
  offsetHeight,
}: HTMLButtonElement): [string, Box] {
  return [value, { x: offsetLeft + offsetWidth / 2, top: offsetTop, bottom: offsetTop + offsetHeight }];
}

/** A curve and its head. It runs upward, except to a word that the layout could not put above. */
function arrow(from: Box, to: Box): string {
  const rises = to.bottom < from.top;
  const start = to.top > from.bottom ? from.bottom : from.top;
  const [end, back] = rises ? [to.bottom + 1, 1] : [to.top - 1, -1];
  const bend = Math.max(22, Math.abs(start - end) / 2);
  const leave = start === from.top ? start - bend : start + bend;
  const head = `m-3.5 ${6 * back}l3.5 ${-6 * back}l3.5 ${6 * back}`;
  return `M${from.x} ${start}C${from.x} ${leave} ${to.x} ${end + bend * back} ${to.x} ${end}${head}`;
}
