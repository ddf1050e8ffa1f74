import { type ComponentChildren, Fragment } from "preact";
import { type Answer, OTHER, RELATIONS, SIDES, type Side } from "../../../bridge";
import { useCommon } from "../../../i18n/messages/common";
import { useVerdicts } from "../../../i18n/messages/verdicts";
import { useWhy } from "../../../i18n/messages/why";
import { Bar, SideLetter } from "../../../ui";
import { useFold } from "../use-fold";
import { useListed } from "../wording";
import type { EvidenceProps } from "./Reasons";
import "../styles/evidence.css";

const ROWS_AT_FIRST = 6;
const SHARED_LISTED = 12;

const lettersOf = (side: Side) => ({ here: side.toUpperCase(), there: OTHER[side].toUpperCase() });

/** Each word that matters: the bits that it leaves over, what supplies it, or what it conflicts with. */
export function Evidence({ answered: { answer, evidence }, lang }: EvidenceProps) {
  const [t, verdicts] = [useWhy(), useVerdicts()];
  const listed = useListed();
  const { ledgers, conflict, shared } = evidence;
  const most = Math.max(
    1,
    ...SIDES.flatMap((side) => [ledgers[side].rest, ...ledgers[side].entries.map(({ bits }) => bits)]),
  );
  const fold = useFold([ledgers.t.entries, ledgers.h.entries], ROWS_AT_FIRST);
  const inLang = (text: string) => <span lang={lang}>{text}</span>;
  const quoted = shared.map((text) => t.rich("quoted", { text: inLang(text) }));
  return (
    <div class="evidence" data-testid="evidence">
      <table>
        <caption class="visually-hidden">{t("evidence.caption")}</caption>
        {conflict && (
          <tbody>
            <Total bits={conflict.bits}>{verdicts("evidence.conflict")}</Total>
            {conflict.words.map(({ text, side }, place) => (
              <tr key={place}>
                <th scope="row" lang={lang}>
                  <mark class="conflict">{text}</mark>
                </th>
                <td class="evidence-why" colSpan={3}>
                  {verdicts("why.clash", lettersOf(side))}
                </td>
              </tr>
            ))}
          </tbody>
        )}
        {SIDES.map((side) => (
          <tbody key={side} data-account={side}>
            <Total bits={ledgers[side].total}>
              {verdicts.rich("evidence.beyond", {
                side: <SideLetter of={side} />,
                other: <SideLetter of={OTHER[side]} />,
              })}
            </Total>
            {ledgers[side].entries.slice(0, fold.end).map((row, place) => (
              <tr key={place}>
                <th scope="row" lang={lang} class={`side-${row.side}`}>
                  <span>{row.bits ? <mark>{row.text}</mark> : row.text}</span>
                </th>
                <td class="evidence-why">
                  {verdicts.rich(`why.${row.why}`, { ...lettersOf(row.side), word: inLang(row.other) })}
                  {row.chain.length > 0 && (
                    <details>
                      <summary>{t("evidence.chain")}</summary>
                      {inLang(row.chain.join(" → "))}
                    </details>
                  )}
                </td>
                <Cost bits={row.bits} {...{ most, side }} />
              </tr>
            ))}
            {ledgers[side].rest > 0 && (
              <tr>
                <td class="evidence-why" colSpan={2}>
                  {verdicts("evidence.rest")}
                </td>
                <Cost bits={ledgers[side].rest} {...{ most, side }} />
              </tr>
            )}
          </tbody>
        ))}
      </table>
      {shared.length > 0 && (
        <p class="note evidence-shared">
          {t.rich("evidence.shared", { words: listed(quoted, SHARED_LISTED) })}
        </p>
      )}
      {fold.button}
      {answer.basis === "model" && <Probabilities of={answer.probabilities} />}
    </div>
  );
}

function Total({ bits, children }: { bits: number; children: ComponentChildren }) {
  const [t, common] = [useVerdicts(), useCommon()];
  return (
    <tr class="evidence-total">
      <th scope="rowgroup" colSpan={2}>
        {children}
      </th>
      <td class="numeric" colSpan={2}>
        {bits ? common("bits", { bits: t.decimal(bits, 1) }) : t("evidence.nothing")}
      </td>
    </tr>
  );
}

function Cost({ bits, most, side }: { bits: number; most: number; side: Side }) {
  const t = useWhy();
  return (
    <>
      <td class="evidence-bar">{bits > 0 && <Bar value={bits} max={most} side={side} />}</td>
      <td class="numeric">{bits > 0 && t.decimal(bits, 1)}</td>
    </>
  );
}

function Probabilities({ of }: { of: Answer["probabilities"] }) {
  const [t, verdicts] = [useWhy(), useVerdicts()];
  return (
    <details>
      <summary>{t("evidence.probabilities")}</summary>
      <div class="probabilities" data-testid="probabilities">
        {RELATIONS.map((relation) => (
          <Fragment key={relation}>
            <span>{verdicts(relation)}</span>
            <Bar value={of[relation]} max={1} />
            <span class="numeric">{t.percent(of[relation])}</span>
          </Fragment>
        ))}
      </div>
      <p class="note">{t("evidence.halving")}</p>
    </details>
  );
}
