"""The size of the worker's WebAssembly memory, which never shrinks. A round is 2,000 comparisons of SICK
and RTE pairs, and then each language in turn. The heap counts as not growing if a second round leaves it as
it was.
"""

from itertools import cycle, islice

from playwright.sync_api import Page

from broadly.language import shipped_languages
from tasks.bench.browsing import NEW_PAIR, calls, ready_page, score_in_worker
from tasks.bench.pairs import pairs_of
from tasks.bench.row import Row

COMPARISONS = 2000
LIMIT_MB = 200


def measure() -> list[Row]:
    pairs = cycle([*pairs_of("RTE"), *pairs_of("SICK")])
    with ready_page() as page:
        english = _heap(page)
        first, second = (_round(page, calls(islice(pairs, COMPARISONS))) for _ in range(2))
    under = f"under {LIMIT_MB} MB"
    return [
        Row("WebAssembly heap, English", f"{english:.0f} MB", "", under, english < LIMIT_MB),
        Row(
            f"After 2,000 comparisons and {len(shipped_languages())} languages",
            f"{first:.0f} MB; {second:.0f} MB after a second round",
            "",
            f"{under}, not growing",
            first == second < LIMIT_MB,
        ),
    ]


def _round(page: Page, arguments: list[str]) -> float:
    score_in_worker(page, arguments)
    for code in [*shipped_languages(), "en"]:
        page.evaluate("fragment => probe.follow(fragment)", f"{NEW_PAIR}%20{code}&lang={code}")
    return _heap(page)


def _heap(page: Page) -> float:
    return float(page.workers[0].evaluate("pyodide._module.HEAPU8.length")) / 1e6
