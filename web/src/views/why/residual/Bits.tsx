import { type DrawnWord, OTHER, type Relation, SIDES, type Side } from "../../../bridge";
import { useVerdicts } from "../../../i18n/messages/verdicts";
import { useWhy } from "../../../i18n/messages/why";
import { SideLetter } from "../../../ui";
import { type EvidenceProps, Reasons } from "./Reasons";
import "../styles/bits.css";

const TALLEST_REM = 3;

/** The residual's figure: each sentence, with a column of bits over each word that is left over. */
export function Bits({ answered, lang }: EvidenceProps) {
  const [t, verdicts] = [useWhy(), useVerdicts()];
  const { answer } = answered;
  const { words, ledgers, conflict } = answered.evidence;
  const most = Math.max(3, ...SIDES.flatMap((side) => words[side].map(({ bits }) => bits)));
  const likely = (relation: Relation) => ({
    relation: verdicts(relation),
    chance: t.percent(answer.probabilities[relation]),
  });
  const word = ({ text, bits, charged_to, supplier, clashes }: DrawnWord, side: Side, place: number) => (
    <li key={place} class={clashes ? "clashes" : bits ? "left-over" : undefined}>
      {bits > 0 && <small>{t.decimal(bits, 1)}</small>}
      <span class="bits-column" aria-hidden="true">
        {charged_to.map((owner) => (
          <span key={owner} class={`side-${owner}`} style={{ height: `${(TALLEST_REM * bits) / most}rem` }} />
        ))}
      </span>
      {supplier && (
        <small class={`bits-supplier side-${OTHER[side]}`} lang={lang}>
          {supplier} ↓
        </small>
      )}
      <span class="bits-word" lang={lang}>
        {text}
      </span>
    </li>
  );
  return (
    <figure class="stack" data-testid="bits" data-relation={answer.relation}>
      {SIDES.map((side) => (
        <div key={side} class="stack-tight">
          <ol class={`bits side-${side}`}>
            <li>
              <SideLetter of={side} />
            </li>
            {words[side].map((each, place) => word(each, side, place))}
          </ol>
          <p class="note">
            {t.rich("bits.total", {
              side: <SideLetter of={side} />,
              other: <SideLetter of={OTHER[side]} />,
              bits: <strong>{t.decimal(ledgers[side].total, 1)}</strong>,
            })}
          </p>
        </div>
      ))}
      {conflict && <p class="note">{t("bits.conflict", { bits: t.decimal(conflict.bits, 1) })}</p>}
      <div class="stack-tight">
        <p>
          <strong>{t.rich("likeliest", likely(answer.relation))}</strong>{" "}
          {answer.alternative && t.rich("alternative", likely(answer.alternative))}
        </p>
        <Reasons {...{ answered, lang }} />
      </div>
      <figcaption>{t("bits.caption")}</figcaption>
    </figure>
  );
}
