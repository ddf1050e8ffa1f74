import type { Answer, Relation } from "../comparison";

const HEADLINES: Record<Relation, Record<Answer["certainty"], string>> = {
  h_more_general: {
    clear: "Sentence H follows from T, so H is the more general.",
    lean: "Sentence H seems to follow from T, so H is probably the more general.",
  },
  t_more_general: {
    clear: "Sentence T follows from H, so T is the more general.",
    lean: "Sentence T seems to follow from H, so T is probably the more general.",
  },
  equivalent: {
    clear: "Each sentence follows from the other: they say the same thing.",
    lean: "Each sentence seems to follow from the other: they probably say the same thing.",
  },
  contradiction: {
    clear: "The sentences contradict each other, so neither is the more general.",
    lean: "The sentences seem to contradict each other, so neither is the more general.",
  },
  neither: {
    clear: "Neither sentence follows from the other, so neither is the more general.",
    lean: "Neither sentence seems to follow from the other, so neither is the more general.",
  },
};

export const headline = ({ relation, certainty }: Answer) => HEADLINES[relation][certainty];
