import type { PageSettings } from "../../bridge";
import { useColophon } from "../../i18n/messages/colophon";
import { standalone } from "../../runtime";
import { sitePage } from "../Masthead";
import { DownloadFile } from "../offline/DownloadFile";
import { SaveForOffline } from "../offline/SaveForOffline";
import { languageOf, useSite } from "../site";
import type { State } from "../state";
import type { TableInUse } from "../table";
import { Cite } from "./Cite";
import { PAPERS, type Paper } from "./papers";

const NEW_TAB = { target: "_blank", rel: "noopener noreferrer" };

interface ColophonProps {
  state: State;
  table: TableInUse;
  settings: PageSettings;
}

export function Colophon({ state, table, settings }: ColophonProps) {
  const t = useColophon();
  const site = useSite();
  const language = languageOf(site, table.language ?? state.lang);
  const files = site.singleFiles[language.code];
  return (
    <footer class="colophon note">
      {files && (
        <div class="take-away columns needs-script" key={language.code}>
          <SaveForOffline language={language} />
          <DownloadFile language={language} files={files} />
        </div>
      )}
      <div class="stack-tight">
        <h2 class="eyebrow">{t("methods")}</h2>
        <p>{t.rich("method.aiss", { paper: <Reference to={PAPERS.aiss} /> })}</p>
        <p>{t.rich("method.validation", { paper: <Reference to={PAPERS.validation} /> })}</p>
        <p>{t("method.residual")}</p>
      </div>
      <AboutTheTable table={table} />
      <div class="stack-tight">
        <h2 class="eyebrow">{t("page")}</h2>
        <p>{t("privacy", { version: site.version, words: site.limits.words })}</p>
        <ul>
          {!standalone && (
            <>
              <li>
                <a {...sitePage("papers.html", state)}>{t("papers")}</a>
              </li>
              <li>
                <a href="manual/index.html" {...NEW_TAB}>
                  {t("manual")}
                </a>
              </li>
              <li>
                <a href="licences.txt" {...NEW_TAB}>
                  {t("licences")}
                </a>
              </li>
            </>
          )}
          {site.source && (
            <li>
              <a href={site.source} {...NEW_TAB}>
                {t("source")}
              </a>
            </li>
          )}
        </ul>
      </div>
      <Cite settings={settings} needs={table.needs} />
    </footer>
  );
}

function Reference({ to: { names, year, title, url } }: { to: Paper }) {
  const cited = <cite lang="en">{title}</cite>;
  return (
    <>
      {names} ({year}),{" "}
      {url ? (
        <a href={url} {...NEW_TAB}>
          {cited}
        </a>
      ) : (
        cited
      )}
    </>
  );
}

function AboutTheTable({ table }: { table: TableInUse }) {
  const t = useColophon();
  const { id, bytes, documents, terms, tokens, sources } = table.facts;
  const credits = sources.map(({ name, licence }) => `${name} (${licence})`).join("; ");
  return (
    <div class="stack-tight" data-testid="table">
      <h2 class="eyebrow">{t("table", { name: table.name })}</h2>
      <p>
        {t("table.facts", { size: t.bytes(bytes), id, terms, documents })}{" "}
        {tokens ? t("table.tokens", { tokens }) : ""}
      </p>
      {credits && <p>{t.rich("table.sources", { sources: <span lang="en">{credits}</span> })}</p>}
    </div>
  );
}
