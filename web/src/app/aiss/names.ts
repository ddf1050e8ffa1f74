import { TERM_KINDS } from "../../bridge";
import { useScreen } from "../../i18n/messages/screen";
import { useSite } from "../site";

/** The measures and the kinds of term, as options in the reader's language. */
export function useAissOptions() {
  const t = useScreen();
  const measures = useSite().measures.map(({ name, title }) => {
    const key = `measure.${name}`; // Those named after people need no translation.
    return { value: name, label: t.has(key) ? t(key) : title };
  });
  const terms = TERM_KINDS.map((value) => ({ value, label: t(`terms.${value}`) }));
  return { measures, terms };
}
