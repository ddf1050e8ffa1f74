import { offlineFile } from "../runtime";
import { formatBytes, formatCount, plural } from "../ui";
import { useSite } from "./site";
import type { TableInUse } from "./table";

export function Colophon({ table }: { table: TableInUse }) {
  const { limits, version } = useSite();
  const { id, bytes, documents, terms, tokens, sources } = table.facts;
  const file = offlineFile();
  return (
    <footer class="colophon note">
      <div class="stack-tight" data-testid="table">
        <h2 class="eyebrow">The table: {table.name}</h2>
        <p>
          It counts {plural(terms, "term")} in {plural(documents, "document")}
          {tokens ? ` (${plural(tokens, "word")} of text)` : ""}, and takes {formatBytes(bytes)}. Its id is{" "}
          {id}.
        </p>
        {sources.length > 0 && (
          <p>Sources: {sources.map(({ name, licence }) => `${name} (${licence})`).join("; ")}.</p>
        )}
      </div>
      <div class="stack-tight">
        <h2 class="eyebrow">The methods</h2>
        <p>
          The answer weighs what each sentence says that the other does not supply. It is weighed in bits: a
          word that is half as likely costs one bit more. AISs is the simplified asymmetric InfoSimba of Pais
          &amp; Dias (2020), as published.
        </p>
      </div>
      <div class="stack-tight">
        <h2 class="eyebrow">This page</h2>
        <p>
          Broadly {version} runs in Python inside your browser, so nothing that you type is sent anywhere.
          Each box takes up to {formatCount(limits.words)} words.
        </p>
        {file && (
          <p>
            <a href={file} download>
              Download it as one file
            </a>{" "}
            that works with no network. It is built on <a href="licences.txt">openly licensed work</a>.
          </p>
        )}
      </div>
    </footer>
  );
}
