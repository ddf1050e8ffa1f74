import type { ComponentChildren } from "preact";
import { useRef } from "preact/hooks";
import { type Need, useCall } from "../../runtime";
import { Button, CallStatus, type SideName } from "../../ui";
import { useChoice } from "./choice";
import type { BySide, Figures } from "./figures";
import { HeatMap } from "./HeatMap";
import { Links } from "./Links";
import { PairPanel } from "./PairPanel";
import { PairName, Readout } from "./Readout";
import type { Working } from "./Working";

interface ExplorerProps {
  figures: Figures;
  lang: string;
  /** What the figures were computed with; null while newer ones are on their way. */
  settings: object | null;
  needs: Need[];
  off: BySide<string[]>;
  onSwitch: (side: SideName, term: string, on: boolean) => void;
  /** The control that chooses the measure. */
  measure: ComponentChildren;
  /** Goes between the two figures. */
  children: ComponentChildren;
}

/** The two figures, and beside them the working for the pair that is chosen in either. */
export function Explorer({
  figures,
  lang,
  settings,
  needs,
  off,
  onSwitch,
  measure,
  children,
}: ExplorerProps) {
  const { terms, ...choice } = useChoice(figures);
  const working = useCall<Working>("why.pair", settings && { ...terms, settings }, { needs });
  const panel = useRef<HTMLDivElement>(null);
  return (
    <div class="why-explorer">
      <div class="why-figures">
        <Links {...{ figures, lang, off, onSwitch }} {...choice} />
        {children}
        <HeatMap {...{ figures, lang }} {...choice} />
        <div class="why-readout">
          <Readout {...{ figures, lang }} chosen={choice.chosen} />
          <Button kind="quiet" onClick={() => panel.current?.focus()}>
            Working ↓
          </Button>
        </div>
      </div>
      <div class="why-panel card stack" data-testid="working" ref={panel} tabIndex={-1}>
        <h3>
          <span class="eyebrow">The working for </span>
          <PairName {...{ figures, lang }} chosen={choice.chosen} />
        </h3>
        <CallStatus of={working} />
        {working.value && <PairPanel working={working.value} {...{ figures, lang, measure }} />}
      </div>
    </div>
  );
}
