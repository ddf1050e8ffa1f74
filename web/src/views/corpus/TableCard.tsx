import { useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import { useCall } from "../../runtime";
import { Button, CallStatus, formatBytes, Notice, plural, saveAs } from "../../ui";
import type { Made } from "./use-build";

export function TableCard({ made: { table, notes }, view }: { made: Made; view: ViewProps }) {
  const call = useCall("corpus.summary", { table });
  const summary = call.pending ? undefined : call.value;
  const inUse = view.settings.table === table;
  const language = view.languages.find(({ code }) => code === summary?.language);
  const [saved, setSaved] = useState<File | null>(null);
  const save = () => {
    saveAs(table.name, table);
    setSaved(table);
  };
  const compare = async () => {
    if (!inUse) await view.setTable(table);
    view.showBoxes();
  };
  return (
    <div class="card stack" data-testid="own-table" data-id={summary?.id}>
      <h3>
        {table.name} {inUse ? "is in use" : "is set aside"}
      </h3>
      <CallStatus of={call} />
      {summary && (
        <p>
          {plural(summary.documents, "document")}
          {summary.sampled && " drawn from a larger corpus"}, with {plural(summary.words, "different word")}{" "}
          and {plural(summary.units, "multiword unit")}, in {formatBytes(table.size)}.{" "}
          {language
            ? `AISs uses these counts; the residual reads ${language.name} with its own model.`
            : `The residual works from its counts alone${summary.language ? `: this copy of Broadly has no model for “${summary.language}”` : ""}.`}
        </p>
      )}
      {notes.map((note) => (
        <p key={note} class="notice">
          {note}
        </p>
      ))}
      {!!summary?.common_units.length && (
        <p class="note">
          Its commonest units: <span lang={summary.language ?? ""}>{summary.common_units.join(" · ")}</span>
        </p>
      )}
      <div class="row">
        <Button kind="primary" onClick={compare}>
          Compare sentences with it
        </Button>
        <Button onClick={save}>Save the table</Button>
        {inUse && (
          <Button kind="quiet" onClick={() => view.setTable(null)}>
            Stop using it
          </Button>
        )}
      </div>
      {saved === table && summary && (
        <Notice>
          Before you pass {table.name} on: {summary.reveals}
        </Notice>
      )}
      <p class="note">It belongs to this tab, and a link does not carry it. Save it to keep it.</p>
    </div>
  );
}
