"""Each worker's WebAssembly memory, which never shrinks: AISs's, then the model's. A round is 2,000 pairs for
AISs, 20 for the answer, and each language in turn.
"""

from itertools import cycle, islice

from playwright.sync_api import Page

from broadly.language import shipped_languages
from tasks.bench.browsing import NEW_PAIR, answer_in_worker, heaps, ready_page, score_in_worker
from tasks.bench.pairs import pairs_of
from tasks.bench.row import Row

COMPARISONS, ANSWERS = 2000, 20


def measure() -> list[Row]:
    pairs = cycle([*pairs_of("RTE"), *pairs_of("SICK")])
    with ready_page() as page:
        english = heaps(page)
        first, second = (_round(page, list(islice(pairs, COMPARISONS))) for _ in range(2))
    return [
        Row("Heap of both workers, English", _summed(english)),
        Row(
            f"After 2,000 comparisons and {len(shipped_languages())} languages",
            f"{_summed(first)}; {sum(second):.0f} MB after a second round",
        ),
    ]


def _round(page: Page, pairs: list[tuple[str, str]]) -> list[float]:
    score_in_worker(page, pairs)
    answer_in_worker(page, pairs[:: COMPARISONS // ANSWERS])
    for code in [*shipped_languages(), "en"]:
        page.evaluate("fragment => probe.follow(fragment)", f"{NEW_PAIR}%20{code}&lang={code}")
    return heaps(page)


def _summed(sizes: list[float]) -> str:
    return f"{' + '.join(f'{heap:.0f}' for heap in sizes)} = {sum(sizes):.0f} MB"
