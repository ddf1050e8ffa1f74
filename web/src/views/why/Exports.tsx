import { useEffect, useState } from "preact/hooks";
import type { ShareFigures } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { type ArgsOf, type Need, useCall } from "../../runtime";
import { Button, CallStatus, CopyButton, saveAs } from "../../ui";

/** More pairs than this take long enough to write that the typing would stall behind them. */
const MANY_PAIRS = 20_000;
const TYPES = { csv: "text/csv", json: "application/json" };

interface ExportsProps {
  figures: ShareFigures;
  snippet: string;
  /** The pair, its settings and the terms that are off. */
  args: ArgsOf<"why.as_csv">;
  needs: Need[];
}

export function Exports({ figures, snippet, args, needs }: ExportsProps) {
  const t = useWhy();
  const [format, setFormat] = useState<keyof typeof TYPES | null>(null);
  const background = figures.pairs > MANY_PAIRS;
  const file = useCall(`why.as_${format ?? "csv"}`, format && args, { needs, background });
  useEffect(() => {
    if (!format || file.pending || !file.value) return;
    saveAs(`broadly-pairs.${format}`, file.value, TYPES[format]);
    setFormat(null);
  }, [format, file.pending]);

  return (
    <div class="stack-tight">
      <div class="row">
        <Button onClick={() => setFormat("csv")}>{t("save", { format: "CSV" })}</Button>
        <Button onClick={() => setFormat("json")}>{t("save", { format: "JSON" })}</Button>
        <CopyButton label={t("exports.copy")} text={snippet} />
      </div>
      <CallStatus of={file} onCancel={() => setFormat(null)} />
      <p class="note">{t("exports.note")}</p>
      <details>
        <summary>{t("exports.show")}</summary>
        <pre lang="en">{snippet}</pre>
      </details>
    </div>
  );
}
