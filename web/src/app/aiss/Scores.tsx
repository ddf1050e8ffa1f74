import type { AissVerdict, TermKind } from "../../bridge";
import { useScreen } from "../../i18n/messages/screen";
import { Bar, Segmented, Select } from "../../ui";
import type { Change } from "../state";
import { useAissOptions } from "./names";

interface ScoresProps {
  verdict: AissVerdict | undefined;
  measure: string;
  terms: TermKind;
  change: Change;
}

/** The two numbers behind AISs's verdict, and the choices that they depend on. */
export function Scores({ verdict, measure, terms, change }: ScoresProps) {
  const t = useScreen();
  const options = useAissOptions();
  return (
    <div class="aiss-scores stack-tight">
      <h2 class="method-name">{t("scores")}</h2>
      {verdict && <Bars verdict={verdict} />}
      <div class="choices needs-script">
        <Select
          label={t("measure")}
          value={measure}
          options={options.measures}
          onChange={(measure) => change({ measure })}
        />
        <Segmented
          label={t("terms")}
          value={terms}
          options={options.terms}
          onChange={(terms) => change({ terms })}
        />
      </div>
    </div>
  );
}

/** Enough digits to show which score is the larger. */
function digitsToDiffer({ t_h, h_t, more_general }: AissVerdict): number {
  let digits = 3;
  while (more_general !== "tie" && digits < 13 && t_h.toPrecision(digits) === h_t.toPrecision(digits))
    digits++;
  return digits;
}

export function Bars({ verdict }: { verdict: AissVerdict }) {
  const t = useScreen();
  const { t_h, h_t } = verdict;
  const range = { min: Math.min(0, t_h, h_t), max: Math.max(0, t_h, h_t) };
  const digits = digitsToDiffer(verdict);
  return (
    <>
      <div class="scores number">
        <span>AISs(T‖H)</span>
        <Bar value={t_h} side="t" {...range} />
        <span>{t.score(t_h, digits)}</span>
        <span>AISs(H‖T)</span>
        <Bar value={h_t} side="h" {...range} />
        <span>{t.score(h_t, digits)}</span>
      </div>
      <p class="note">{t("scores.note")}</p>
    </>
  );
}
