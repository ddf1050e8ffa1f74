"""Which shipped language a whole corpus is plainly in."""

from collections import Counter

import numpy as np

from broadly.corpus.numbering import NumberedCorpus
from broadly.identify import common_words, identify

PASSAGES = 25
PASSAGE_WORDS = 200
LEAST_AGREEING = 0.8
# Of common words. Prose has about half, and two languages in turn have about a quarter each.
LEAST_SHARE = 0.33
# Of common words among the short ones. A language has 0.85 or more, and a sister such as Catalan about 0.7.
LEAST_SHARE_OF_SHORT = 0.76
SHORT = 3


def language_of(corpus: NumberedCorpus) -> str | None:
    """Passages from all over must agree, so that a preface in another language does not decide."""
    count = max(1, min(PASSAGES, len(corpus.words) // PASSAGE_WORDS))
    starts = np.linspace(0, len(corpus.words), count, endpoint=False).astype(int)
    passages = [
        [corpus.vocabulary[word] for word in corpus.words[start : start + PASSAGE_WORDS]] for start in starts
    ]
    votes = Counter(identify(" ".join(passage), LEAST_SHARE) for passage in passages)
    code, agreeing = votes.most_common(1)[0]
    if code is None or agreeing < LEAST_AGREEING * count:
        return None
    # In a few lines, "dog" and "cat" would pass for a sister language's small words.
    return code if count == 1 or _has_its_short_words(passages, code) else None


def _has_its_short_words(passages: list[list[str]], code: str) -> bool:
    short = [word for passage in passages for word in passage if len(word) <= SHORT and word.isalpha()]
    return sum(word in common_words()[code] for word in short) >= LEAST_SHARE_OF_SHORT * len(short)
