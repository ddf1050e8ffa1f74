import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Interface } from "../i18n";
import { useScreen } from "../i18n/messages/screen";
import { call, usePresence } from "../runtime";
import { Button, Notice, useKept } from "../ui";
import { Comparer } from "./Comparer";
import { Colophon } from "./colophon/Colophon";
import { Embed } from "./Embed";
import { scrollToElement, useHeightMessages } from "./frame";
import { LanguageSelect } from "./LanguageSelect";
import { Masthead } from "./Masthead";
import { useGuessing } from "./pair/Guess";
import { CopyLink } from "./share/CopyLink";
import { ShareDialog } from "./share/ShareDialog";
import { type Site, SiteContext, useSite } from "./site";
import { type Change, inLanguage, pairAmong, type State, shownParts, USUAL_PARTS, withKeys } from "./state";
import { type OwnTable, tableInUse } from "./table";
import { useLink } from "./use-link";
import { useScoring } from "./use-scoring";
import { Views } from "./Views";
import { type ViewProps, viewPropsOf } from "./view";

export function App({ site }: { site: Site }) {
  const link = useLink(site);
  return (
    <SiteContext.Provider value={site}>
      <Interface ui={link.state.ui}>
        <Page link={link} />
      </Interface>
    </SiteContext.Provider>
  );
}

function Page({ link }: { link: ReturnType<typeof useLink> }) {
  const t = useScreen();
  const site = useSite();
  const { state, ignored, arrivals } = link;
  const [ownDraft, setOwn] = useKept<OwnTable | null>("own-table", null);
  const own = arrivals > 0 ? ownDraft : null; // The page is hydrated as it was built.
  const [sharing, setSharing] = useState<Partial<State> | null>(null);
  const main = useRef<HTMLElement>(null);
  const started = usePresence("seen") && arrivals > 0;
  const table = tableInUse(site, state.lang, own);
  const scoring = useScoring(site, state, table, started);
  const guessing = useGuessing(state);

  useHeightMessages();
  useLayoutEffect(() => {
    const root = document.documentElement;
    Object.assign(root.dataset, { state: scoring.status, theme: state.theme });
    if (arrivals > 0) root.removeAttribute("data-unread-link");
    document.title = t("title");
  }, [scoring.status, state.theme, arrivals, t]);

  const change: Change = (change) => {
    if (change.lang) setOwn(null);
    link.change(change.lang ? { ...inLanguage(change.lang, link.latest(), site), ...change } : change);
  };
  const setTable = async (file: File | null) => {
    const next = file && { file, facts: await call("pair.describe", { table: file }) };
    const now = link.latest();
    setOwn(next);
    link.change(pairAmong(tableInUse(site, now.lang, next).examples, now, site));
  };
  const showBoxes = () => {
    main.current?.focus({ preventScroll: true });
    scrollToElement(main.current);
  };
  const viewProps: ViewProps = {
    ...viewPropsOf(site, state, table, scoring, change),
    setKeys: (keys) => change(withKeys(link.latest(), keys)),
    openPair: (pair) => {
      link.openPair(pair);
      showBoxes();
    },
    shareEmbed: (keys = {}) => setSharing({ ...withKeys(link.latest(), keys), embed: true }),
    showBoxes,
    setTable,
  };
  const lacked = own && site.lacks[table.textLang];
  const comparer = (
    <>
      {ignored.length > 0 && <Notice>{t("ignored", { settings: t.list(ignored, "disjunction") })}</Notice>}
      {lacked && <Notice>{t("lacksLanguage", { language: lacked, table: table.name })}</Notice>}
      <div class="with-pair-actions">
        <div class="pair-actions needs-script">
          {link.setAside.length > 0 && (
            <Button kind="quiet" onClick={link.takeBack}>
              {t("takeBack")}
            </Button>
          )}
          {!state.embed && (
            <CopyLink state={state} usesOwnTable={own !== null} onRefused={() => setSharing({})} />
          )}
        </div>
        <Comparer {...{ state, change, table, scoring, guessing }} live={arrivals > 0} />
      </div>
    </>
  );
  if (state.embed) {
    return (
      <main>
        <h1 class="visually-hidden">{t("question")}</h1>
        <Embed
          state={state}
          linked={link.source === "link"}
          viewProps={started && guessing.revealed ? viewProps : null}
        >
          {comparer}
        </Embed>
      </main>
    );
  }

  return (
    <div class="page">
      <Masthead state={state} change={change} onShare={() => setSharing({})} />
      <main ref={main} tabIndex={-1}>
        <div class="opening">
          <div>
            <h1>{t("question")}</h1>
            <p>{t("invitation")}</p>
          </div>
          <div class="needs-script">
            <LanguageSelect state={state} change={change} ownTable={own?.file.name} />
          </div>
        </div>
        <p class="notice without-script">
          <span>
            Scripts are off here, so this is a fixed example.{" "}
            <a href="?" target="_blank" rel="noopener">
              Open Broadly in a tab of its own
            </a>{" "}
            to compare other sentences.
          </span>
        </p>
        {comparer}
        {USUAL_PARTS.some((part) => !shownParts(state).includes(part)) && (
          <p class="note show-all">
            {t.rich("showAll", {
              button: (text) => (
                <Button kind="quiet" onClick={() => change({ show: null })}>
                  {text}
                </Button>
              ),
            })}
          </p>
        )}
        <Views
          open={state.view}
          onOpen={(view) => change({ view, keys: {} })}
          arrivals={arrivals}
          awaitsGuess={!guessing.revealed}
          viewProps={started ? viewProps : null}
        />
      </main>
      <Colophon state={state} table={table} settings={viewProps.settings} />
      {sharing && (
        <ShareDialog
          state={{ ...state, ...sharing }}
          usesOwnTable={own !== null}
          onClose={() => setSharing(null)}
        />
      )}
    </div>
  );
}
