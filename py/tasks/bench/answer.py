"""The median of 20 SICK pairs of 24 tokens in all, in the model's worker, once warm."""

from itertools import islice
from statistics import median

from broadly.answer.shipped import reader_of
from tasks.bench.browsing import answer_in_worker, ready_page
from tasks.bench.pairs import pairs_of
from tasks.bench.row import Row

TOKENS, PAIRS = 24, 20


def measure() -> list[Row]:
    pairs = islice((pair for pair in pairs_of("SICK") if _tokens(pair) == TOKENS), PAIRS)
    with ready_page() as page:
        taken = 1e3 * median(answer_in_worker(page, [pair]) for pair in pairs)
    what = f"Answer for {TOKENS} tokens in the page"
    return [Row(what, f"{taken:.0f} ms")]


def _tokens(pair: tuple[str, str]) -> int:
    return sum(len(word.tokens) for sentence in pair for word in reader_of("en").read(sentence))
