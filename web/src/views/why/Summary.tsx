import { Fragment } from "preact";
import { Button, formatCount, Side, type SideName } from "../../ui";
import { Balance, Outcome } from "./Balance";
import { type Figures, SIDES, signed } from "./figures";
import { TermName } from "./Working";

const TERMS_NAMED = 6;

interface SummaryProps {
  figures: Figures;
  lang: string;
  onSwitch: (side: SideName, term: string, on: boolean) => void;
  onReset: () => void;
}

/** The verdict, and how the terms that are off have moved it. */
export function Summary({ figures, lang, onSwitch, onReset }: SummaryProps) {
  const { whole, now, decisive } = figures;
  const off = SIDES.flatMap((side) => figures[side].off.map((term) => ({ side, term })));
  const named = off.slice(0, TERMS_NAMED).map(({ side, term }, index) => (
    <Fragment key={side + term}>
      {index > 0 && ", "}
      <TermName {...{ side, lang }}>{term}</TermName>
    </Fragment>
  ));
  const hint = !off.length && decisive;
  return (
    <div class="why-summary">
      <div class="stack-tight">
        <div class="stack-tight" role="status" data-testid="why-verdict">
          <p class="lead">
            {now ? (
              <>
                By AISs, <Outcome of={now} />.
              </>
            ) : (
              "No verdict: one side has no term left."
            )}
          </p>
          {off.length ? (
            <p>
              That is without {named}
              {off.length > TERMS_NAMED && ` and ${formatCount(off.length - TERMS_NAMED)} more`}.{" "}
              {now && `The sum moved from ${signed(whole.difference)} to ${signed(now.difference)}`}
              {now &&
                (now.more_general === whole.more_general
                  ? "; the verdict holds."
                  : ", and the verdict changed.")}
            </p>
          ) : (
            <p>
              Every term of <Side of="t" /> is paired with every term of <Side of="h" /> and each pair pulls
              for one side. The verdict is the sum of the pulls.
            </p>
          )}
        </div>
        <div class="why-action">
          {(hint || off.length > 0) && (
            <Button onClick={hint ? () => onSwitch(hint.side, hint.term, false) : onReset}>
              {hint ? `Switch off “${hint.term}”, and the verdict turns` : "Switch every term back on"}
            </Button>
          )}
        </div>
      </div>
      <Balance figures={figures} />
    </div>
  );
}
