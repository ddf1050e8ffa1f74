// What the views “validation” and “methods” share: the two sentences, and a list of named scores.

import type { ComponentChildren } from "preact";
import type { Side } from "../bridge";
import { Bar, formatDecimal, type Mark, Marked, SideLetter } from "../ui";
import "./score-list.css";

interface SentenceProps {
  side: Side;
  text: string;
  lang: string;
  marks?: Mark[];
}

export function SentenceLine({ marks = [], ...sentence }: SentenceProps) {
  return (
    <p class="sentence-line">
      <SideLetter of={sentence.side} /> <Marked {...sentence} marks={marks} />
    </p>
  );
}

interface ScoreRowProps {
  name: string;
  title: string;
  notes: string[];
  score: number | null;
  children: ComponentChildren;
}

/** One item of a `<ul class="score-list">`. */
export function ScoreRow({ name, title, notes, score, children }: ScoreRowProps) {
  return (
    <li data-name={name} data-score={score}>
      <div>
        <strong>{title}</strong>
        {notes.map((note) => (
          <span key={note} class="note">
            {note}
          </span>
        ))}
      </div>
      {children}
    </li>
  );
}

interface GaugeProps {
  score: number;
  printed: string;
  verdict?: { threshold: number; yes: boolean };
}

/** A score on a scale from 0 to 1, against its threshold if it has one. */
export function Gauge({ score, printed, verdict }: GaugeProps) {
  return (
    <div class={verdict ? `gauge ${verdict.yes ? "yes" : "no"}` : "gauge"}>
      <span>
        <span class="number">{printed}</span>{" "}
        {verdict && <span class="note">needs {formatDecimal(verdict.threshold, 3)}</span>}
      </span>{" "}
      {verdict && <strong class="number">{verdict.yes ? "Yes" : "No"}</strong>}
      <Bar value={score} threshold={verdict?.threshold} />
    </div>
  );
}
