import type { ViewProps } from "../../app";
import { type ShareFigures, SIDES, type Side } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { useCall } from "../../runtime";
import { Button, CallStatus, Notice } from "../../ui";
import { Explorer } from "./Explorer";
import { Exports } from "./Exports";
import { switched } from "./figures";
import { Summary } from "./Summary";
import { useOff } from "./use-off";
import { useListed } from "./wording";

/** Terms shown a side. Ten thousand cells are as many as a phone draws without a stall. */
const [AT_FIRST, AT_MOST] = [12, 100];

/** AISs's verdict, taken apart into the share of each pair of terms. */
export function Shares({ view, only }: { view: ViewProps; only?: string }) {
  const t = useWhy();
  const { settings, needs, textLang: lang } = view;
  const [off, setOff] = useOff(view);
  const expanded = view.keys.all === "1";
  const args = { ...view.pair, settings, off };
  const call = useCall("why.explain", { ...args, most: expanded ? AT_MOST : AT_FIRST }, { needs });

  if (!call.value) return <CallStatus of={call} />;
  const { figures, signature, snippet, ...pair } = call.value;
  if (!figures) return <Notice>{t("noPairs")}</Notice>;

  const onSwitch = (side: Side, term: string, on: boolean) => setOff(switched(off, side, term, on));
  return (
    <div class="stack-loose" data-testid="why" aria-busy={call.pending}>
      {!only && <Summary {...{ figures, lang, onSwitch }} onReset={() => setOff({ t: [], h: [] })} />}
      <Explorer {...{ view, only, figures, pair, signature, off, onSwitch }} pending={call.pending}>
        <LeftOut
          {...{ figures, lang, expanded }}
          onExpand={(all) => view.setKeys({ all: all ? "1" : null })}
        />
      </Explorer>
      {figures.now && !view.embedded && <Exports {...{ figures, snippet, args, needs }} />}
    </div>
  );
}

interface LeftOutProps {
  figures: ShareFigures;
  lang: string;
  expanded: boolean;
  onExpand: (expanded: boolean) => void;
}

/** What the figures do not show: the lightest terms of a long text, and those that the table lacks. */
function LeftOut({ figures, lang, expanded, onExpand }: LeftOutProps) {
  const t = useWhy();
  const listed = useListed();
  const hidden = SIDES.reduce((sum, side) => sum + figures[side].known - figures[side].terms.length, 0);
  const longest = Math.max(figures.t.known, figures.h.known);
  const unknown = [...new Set(SIDES.flatMap((side) => figures.unknown[side]))].map((term) => (
    <span key={term} lang={lang}>
      {term}
    </span>
  ));
  if (longest <= AT_FIRST && !unknown.length) return null;
  const expand = longest > AT_MOST ? "terms.most" : "terms.every";
  return (
    <div class="stack-tight">
      <p class="note">
        {hidden > 0 && t("terms.hidden", { count: hidden })}{" "}
        {unknown.length > 0 && t.rich("terms.unpaired", { terms: listed(unknown, AT_FIRST) })}
      </p>
      {longest > AT_FIRST && (
        <Button aria-expanded={expanded} onClick={() => onExpand(!expanded)}>
          {t(expanded ? "terms.fewer" : expand, { most: AT_MOST })}
        </Button>
      )}
    </div>
  );
}
