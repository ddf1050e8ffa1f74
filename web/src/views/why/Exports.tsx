import { useEffect, useState } from "preact/hooks";
import { type Need, useCall } from "../../runtime";
import { Button, CallStatus, CopyButton, saveAs } from "../../ui";
import type { Figures } from "./figures";
import { pictureOf } from "./picture";

/** More pairs than this take long enough to write that the typing would stall behind them. */
const MANY_PAIRS = 20_000;
const TYPES = { csv: "text/csv", json: "application/json" };

interface ExportsProps {
  figures: Figures;
  signature: string;
  snippet: string;
  /** The pair, its settings and the terms that are off. */
  args: object;
  needs: Need[];
}

export function Exports({ figures, signature, snippet, args, needs }: ExportsProps) {
  const [format, setFormat] = useState<keyof typeof TYPES | null>(null);
  const background = figures.t.counted * figures.h.counted > MANY_PAIRS;
  const file = useCall<string>(`why.as_${format}`, format && args, { needs, background });
  useEffect(() => {
    if (!format || file.pending || !file.value) return;
    saveAs(`broadly-pairs.${format}`, file.value, TYPES[format]);
    setFormat(null);
  }, [format, file.pending]);

  return (
    <div class="stack-tight">
      <h3>Take it with you</h3>
      <div class="row">
        <Button onClick={() => saveAs("broadly-pairs.svg", pictureOf(figures, signature), "image/svg+xml")}>
          Save SVG
        </Button>
        <Button onClick={() => setFormat("csv")}>Save CSV</Button>
        <Button onClick={() => setFormat("json")}>Save JSON</Button>
        <CopyButton label="Copy as Python" text={snippet} />
      </div>
      <CallStatus of={file} onCancel={() => setFormat(null)} />
      <p class="note">The SVG is the two figures. The CSV and the JSON hold every pair’s counts and share.</p>
      <details>
        <summary>Show the Python</summary>
        <pre>{snippet}</pre>
      </details>
    </div>
  );
}
