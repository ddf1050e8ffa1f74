import { type Answered, OTHER, type Reason, WORDS_NAMED } from "../../../bridge";
import { useVerdicts } from "../../../i18n/messages/verdicts";
import { SideLetter } from "../../../ui";
import { useListed } from "../wording";

export interface EvidenceProps {
  answered: Answered;
  lang: string;
}

/** Why the residual says what it does, in two or three sentences. */
export function Reasons({ answered, lang }: EvidenceProps) {
  const t = useVerdicts();
  const listed = useListed();
  const sentence = ({ kind, side = "t", words = [], turner, broader }: Reason) => {
    const marked = words.map((text) => (
      <mark key={text} class={kind === "clash" || kind === "moved" ? "conflict" : `side-${side}`} lang={lang}>
        {text}
      </mark>
    ));
    return t.rich(`reason.${kind}`, {
      side: <SideLetter of={side} />,
      other: <SideLetter of={OTHER[side]} />,
      words: listed(marked, WORDS_NAMED),
      turner: <span lang={lang}>{turner}</span>,
      broader: <span lang={lang}>{broader}</span>,
    });
  };
  return <p class="reasons">{answered.evidence.reasons.map((reason) => [sentence(reason), " "])}</p>;
}
