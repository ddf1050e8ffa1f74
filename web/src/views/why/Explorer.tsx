import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import type { ViewProps } from "../../app";
import type { BySide, Pair, ShareFigures, Side } from "../../bridge";
import { Figure, Sentences } from "../../figure/Figure";
import { useWhy } from "../../i18n/messages/why";
import { useCall } from "../../runtime";
import { Button, CallStatus, Select } from "../../ui";
import { AissOutcome } from "./Balance";
import { useChoice } from "./choice";
import { HeatMap } from "./HeatMap";
import { Links } from "./Links";
import { PairPanel } from "./PairPanel";
import { namesOf, Readout } from "./Readout";
import { Without } from "./Summary";
import { useMeasures } from "./wording";

interface ExplorerProps {
  view: ViewProps;
  /** The one figure to draw, in an embed. */
  only: string | undefined;
  figures: ShareFigures;
  /** The sentences that the figures are of. */
  pair: Pair;
  signature: string;
  /** Whether newer figures are on their way. */
  pending: boolean;
  off: BySide<string[]>;
  onSwitch: (side: Side, term: string, on: boolean) => void;
  /** What the figures leave out. */
  children: ComponentChildren;
}

/** The two figures, and beside them the working for the pair that is chosen in either. */
export function Explorer({
  view,
  only,
  figures,
  pair,
  signature,
  pending,
  off,
  onSwitch,
  children,
}: ExplorerProps) {
  const t = useWhy();
  const { settings, needs, keys, textLang: lang } = view;
  const { terms, ...choice } = useChoice(figures, keys["term-t"], keys["term-h"]);
  const { pairs } = figures;
  const working = useCall("why.pair", pending ? null : { ...terms, settings, pairs }, { needs });
  const panel = useRef<HTMLDivElement>(null);
  const { options } = useMeasures();

  const sheet = (name: string) => ({
    name,
    signature,
    alone: only === name,
    about: (
      <>
        <Sentences {...{ pair, lang }} />
        <p>
          <AissOutcome of={figures.now} />
        </p>
        <Without {...{ figures, lang }} />
      </>
    ),
    onEmbed: view.embedded
      ? undefined
      : () => view.shareEmbed({ figure: name, "term-t": terms.t, "term-h": terms.h }),
  });
  const readout = <Readout {...{ figures, lang }} chosen={choice.chosen} />;
  const links = (
    <Figure {...sheet("links")} title={t("links.title")}>
      <Links {...{ figures, lang, off, onSwitch }} {...choice} />
      {only ? readout : <div class="picture-only">{readout}</div>}
      {children}
    </Figure>
  );
  const heatMap = (
    <Figure {...sheet("heat-map")} title={t("heat.title")}>
      <HeatMap {...{ figures, lang }} {...choice} />
      {only && readout}
      {only && children}
    </Figure>
  );
  const measure = (
    <Select
      label={t("measure")}
      value={settings.measure}
      options={options(view.measures)}
      onChange={(measure) => view.changeSettings({ measure })}
    />
  );
  const counts = (
    <Figure
      {...sheet("counts")}
      title={t.rich("working.title", namesOf({ figures, lang, chosen: choice.chosen }))}
    >
      <CallStatus of={working} />
      {working.value && <PairPanel working={working.value} {...{ figures, lang, measure }} />}
    </Figure>
  );
  if (only) return only === "links" ? links : only === "counts" ? counts : heatMap;
  return (
    <div class="why-explorer">
      <div class="why-figures">
        {links}
        {heatMap}
        <div class="why-readout">
          {readout}
          <Button kind="quiet" onClick={() => panel.current?.focus()}>
            {t("working.go")}
          </Button>
        </div>
      </div>
      <div class="why-panel card" data-testid="working" ref={panel} tabIndex={-1}>
        {counts}
      </div>
    </div>
  );
}
