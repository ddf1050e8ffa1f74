import { useMemo, useState } from "preact/hooks";
import type { ViewProps } from "../../app";
import { useCall } from "../../runtime";
import { Button, CallStatus, formatCount, Notice, plural, Select, type SideName } from "../../ui";
import { Explorer } from "./Explorer";
import { Exports } from "./Exports";
import { type BySide, type Figures, SIDES, switched } from "./figures";
import { Summary } from "./Summary";
import "./styles/why.css";

/** Terms shown a side. Ten thousand cells are as many as a phone draws without a stall. */
const [AT_FIRST, AT_MOST] = [12, 100];
const NONE_OFF: BySide<string[]> = { t: [], h: [] };

interface Explanation {
  /** Null when one side has no term that the table knows. */
  figures: Figures | null;
  signature: string;
  snippet: string;
}

export default function Why({ pair, settings, needs, textLang: lang, measures, changeSettings }: ViewProps) {
  const [off, setOff] = useOff({ pair, settings });
  const [most, setMost] = useState(AT_FIRST);
  const complete = pair.text.trim() && pair.hypothesis.trim();
  const args = { ...pair, settings, off };
  const call = useCall<Explanation>("why.explain", complete ? { ...args, most } : null, { needs });

  if (!complete) return <Notice>Write a sentence in each box, and their terms will be paired here.</Notice>;
  if (!call.value) return <CallStatus of={call} />;
  const { figures, signature, snippet } = call.value;
  if (!figures)
    return <Notice>There are no pairs to show: the table knows no term of one of the sentences.</Notice>;

  const onSwitch = (side: SideName, term: string, on: boolean) => setOff(switched(off, side, term, on));
  const measure = (
    <Select
      label="Measure"
      value={settings.measure}
      options={measures.map(({ name, title }) => ({ value: name, label: title }))}
      onChange={(measure) => changeSettings({ measure })}
    />
  );
  return (
    <div class="stack-loose" data-testid="why" aria-busy={call.pending}>
      <Summary {...{ figures, lang, onSwitch }} onReset={() => setOff(NONE_OFF)} />
      <Explorer
        {...{ figures, lang, needs, off, onSwitch, measure }}
        settings={call.pending ? null : settings}
      >
        <LeftOut
          {...{ figures, lang }}
          expanded={most === AT_MOST}
          onExpand={(all) => setMost(all ? AT_MOST : AT_FIRST)}
        />
      </Explorer>
      {figures.now && <Exports {...{ figures, signature, snippet, args, needs }} />}
    </div>
  );
}

/** The terms that are off. They come back on when the sentences, or the way to cut them into terms, change. */
function useOff({ pair, settings }: Pick<ViewProps, "pair" | "settings">) {
  const reading = useMemo(
    () => ({}),
    [pair.text, pair.hypothesis, settings.terms, settings.lang, settings.table],
  );
  const [last, setLast] = useState({ reading, off: NONE_OFF });
  const setOff = (off: BySide<string[]>) => setLast({ reading, off });
  return [last.reading === reading ? last.off : NONE_OFF, setOff] as const;
}

interface LeftOutProps {
  figures: Figures;
  lang: string;
  expanded: boolean;
  onExpand: (expanded: boolean) => void;
}

/** What the figures do not show: the lightest terms of a long text, and those that the table lacks. */
function LeftOut({ figures, lang, expanded, onExpand }: LeftOutProps) {
  const hidden = SIDES.reduce((sum, side) => sum + figures[side].known - figures[side].terms.length, 0);
  const longest = Math.max(figures.t.known, figures.h.known);
  const unknown = [...new Set(SIDES.flatMap((side) => figures.unknown[side]))];
  if (longest <= AT_FIRST && !unknown.length) return null;
  return (
    <div class="stack-tight">
      <p class="note">
        {hidden > 0 &&
          `The terms that pull hardest are shown; the verdict also counts ${plural(hidden, "other")}. `}
        {unknown.length > 0 && (
          <>
            Not in the table, and so in no pair:{" "}
            <span lang={lang}>{unknown.slice(0, AT_FIRST).join(", ")}</span>
            {unknown.length > AT_FIRST && ` and ${formatCount(unknown.length - AT_FIRST)} more`}.
          </>
        )}
      </p>
      {longest > AT_FIRST && (
        <Button aria-expanded={expanded} onClick={() => onExpand(!expanded)}>
          {expanded
            ? "Show fewer terms"
            : longest > AT_MOST
              ? `Show ${AT_MOST} terms a side`
              : "Show every term"}
        </Button>
      )}
    </div>
  );
}
