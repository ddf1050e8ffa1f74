import { type ShareFigures, SIDES, type Side } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { Button } from "../../ui";
import { AissOutcome, Balance } from "./Balance";
import { LETTERS, signed, TermName, useListed } from "./wording";

const TERMS_NAMED = 7;

interface SummaryProps {
  figures: ShareFigures;
  lang: string;
  onSwitch: (side: Side, term: string, on: boolean) => void;
  onReset: () => void;
}

/** The terms that are off, and how they have moved the verdict. */
export function Without({ figures, lang }: Pick<SummaryProps, "figures" | "lang">) {
  const t = useWhy();
  const listed = useListed();
  const { whole, now } = figures;
  const off = SIDES.flatMap((side) =>
    figures[side].off.map((term) => (
      <TermName key={side + term} {...{ side, lang }}>
        {term}
      </TermName>
    )),
  );
  if (!off.length) return null;
  return (
    <p>
      {t.rich("without", { terms: listed(off, TERMS_NAMED) })}{" "}
      {now &&
        t(now.more_general === whole.more_general ? "moved.holds" : "moved.changed", {
          from: signed(t, whole.difference),
          to: signed(t, now.difference),
        })}
    </p>
  );
}

export function Summary({ figures, lang, onSwitch, onReset }: SummaryProps) {
  const t = useWhy();
  const someOff = SIDES.some((side) => figures[side].off.length > 0);
  const hint = !someOff && figures.decisive;
  return (
    <div class="why-summary">
      <div class="stack-tight">
        <div class="stack-tight" role="status" data-testid="why-verdict">
          <p class="lead">
            <AissOutcome of={figures.now} />
          </p>
          {someOff ? <Without {...{ figures, lang }} /> : <p>{t.rich("aiss.how", LETTERS)}</p>}
        </div>
        <div class="why-action screen-only">
          {(hint || someOff) && (
            <Button onClick={hint ? () => onSwitch(hint.side, hint.term, false) : onReset}>
              {hint ? t("switch.off", { term: hint.term }) : t("switch.on")}
            </Button>
          )}
        </div>
      </div>
      <Balance figures={figures} />
    </div>
  );
}
