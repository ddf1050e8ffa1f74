import { useState } from "preact/hooks";
import type { PageSettings } from "../../bridge";
import { useColophon } from "../../i18n/messages/colophon";
import { type Need, useCall } from "../../runtime";
import { CallStatus, CopyButton } from "../../ui";
import { type Site, useSite } from "../site";
import { PAPERS } from "./papers";

function entry(key: string, fields: Record<string, string | number | null | undefined>): string {
  const lines = Object.entries(fields).flatMap(([name, value]) => (value ? `  ${name} = {${value}},\n` : []));
  return `@misc{${key},\n${lines.join("")}}`;
}

function bibtex({ version, source }: Site, signature: string): string {
  const ours = entry("broadly", {
    author: "{The Broadly developers}",
    title: "Broadly",
    howpublished: `Software, version ${version}`,
    url: source,
    // In LaTeX's default encoding, a bar in running text prints as a dash.
    note: `Signature: \\texttt{${signature}}`,
  });
  const papers = Object.values(PAPERS).map(({ key, authors, title, year, url }) =>
    entry(key, { author: authors, title, year, url }),
  );
  return [ours, ...papers].join("\n\n");
}

export function Cite({ settings, needs }: { settings: PageSettings; needs: Need[] }) {
  const t = useColophon();
  const site = useSite();
  const [open, setOpen] = useState(false);
  const signature = useCall("pair.signature", open ? { settings } : null, { needs });
  const text = open && !signature.pending && signature.value && bibtex(site, signature.value);
  return (
    <details class="cite needs-script" onToggle={(event) => setOpen(event.currentTarget.open)}>
      <summary>{t("cite")}</summary>
      <div class="stack-tight">
        <p>{t("cite.note")}</p>
        <CallStatus of={signature} />
        {text && (
          <>
            <pre lang="en" data-testid="citation">
              {text}
            </pre>
            <CopyButton label={t("cite.copy")} text={text} />
          </>
        )}
      </div>
    </details>
  );
}
