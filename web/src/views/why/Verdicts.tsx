import { Fragment } from "preact";
import { useId } from "preact/hooks";
import { useAissOptions } from "../../app/aiss/names";
import { useSite } from "../../app/site";
import type { AissVerdict, ScoredPair, TermKind } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { SideLetter } from "../../ui";
import { useMeasures } from "./wording";
import "./styles/verdicts.css";

interface VerdictsProps {
  readings: ScoredPair["readings"];
  measure: string;
  terms: TermKind;
  change: (choice: { measure: string; terms: TermKind }) => void;
  /** Inside a figure, which has the title. */
  untitled?: boolean;
}

function SideOrSign({ side }: { side: AissVerdict["more_general"] | undefined }) {
  if (side === "t" || side === "h") return <SideLetter of={side} />;
  return <>{side ? "=" : "–"}</>;
}

/** Eight measures on units and on words, as one group of radio buttons. */
export function Verdicts({ readings, measure, terms, change, untitled }: VerdictsProps) {
  const t = useWhy();
  const options = useAissOptions();
  const { title, note } = useMeasures();
  const chosen = useSite().measures.find(({ name }) => name === measure);
  const id = useId();
  return (
    <div class="stack-tight why-verdicts">
      {!untitled && <h2 class="eyebrow">{t("verdicts.title")}</h2>}
      <div class="verdicts" role="radiogroup" aria-label={t("verdicts.title")} data-testid="verdicts">
        <span />
        {options.terms.map(({ value: kind, label }) => (
          <span key={kind} class="verdicts-kind" aria-hidden="true">
            {label}
          </span>
        ))}
        {options.measures.map(({ value: name, label: named }) => (
          <Fragment key={name}>
            <span class="verdicts-measure" aria-hidden="true">
              {named}
            </span>
            {options.terms.map(({ value: kind, label }) => {
              const side = readings[kind].verdicts?.[name]?.more_general;
              const checked = name === measure && kind === terms;
              return (
                <label key={kind} class={checked ? `side-${side} chosen` : `side-${side}`}>
                  <input
                    type="radio"
                    name={id}
                    aria-label={t(`cell.${side ?? "none"}`, { measure: named, terms: label })}
                    checked={checked}
                    onChange={() => change({ measure: name, terms: kind })}
                  />
                  <SideOrSign side={side} />
                </label>
              );
            })}
          </Fragment>
        ))}
      </div>
      {chosen && (
        <p class="note">
          {title(chosen)}: AS(x‖y) = {chosen.formula}. {note(chosen)}
        </p>
      )}
    </div>
  );
}
