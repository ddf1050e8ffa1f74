import { SIDES, type TermKind, type TermReading } from "../../bridge";
import { useWhy } from "../../i18n/messages/why";
import { SideLetter } from "../../ui";
import { useFold } from "./use-fold";
import "./styles/terms.css";

const TERMS_AT_FIRST = 30;

/** The terms that AISs used, each with its number of documents, and those that it had to leave out. */
export function TermList({ reading, terms, lang }: { reading: TermReading; terms: TermKind; lang: string }) {
  const t = useWhy();
  const fold = useFold([reading.t, reading.h], TERMS_AT_FIRST);
  const unknown = SIDES.flatMap((side) => reading[side]).filter(([, documents]) => !documents).length;
  return (
    <div class="stack-tight" data-testid="terms">
      <p>
        <strong>{t("terms.title")}</strong>
      </p>
      {SIDES.map((side) => (
        <div key={side} class="terms">
          <SideLetter of={side} />
          <ul>
            {reading[side].slice(0, fold.end).map(([term, documents], index) => (
              <li key={index} class={documents ? undefined : "unknown"}>
                <span lang={lang}>{term}</span>{" "}
                <small>{documents ? t.count(documents) : t("terms.unknown")}</small>
              </li>
            ))}
          </ul>
        </div>
      ))}
      {fold.button}
      <p class="note">
        {t(`terms.${terms}`)} {t("terms.documents")} {unknown > 0 && t("terms.lacked", { count: unknown })}
      </p>
    </div>
  );
}
