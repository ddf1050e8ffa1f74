"""The page's call at each key, JSON included: the mean over 200 SICK and 200 RTE pairs, once warm."""

import time

from bridge import dispatch
from broadly.language import load_language
from tasks.bench.browsing import Pairs, calls, ready_page, score_in_worker
from tasks.bench.pairs import SETS, pairs_of
from tasks.bench.row import Row

PAIRS = 200


def measure() -> list[Row]:
    timed = [pair for name in SETS for pair in pairs_of(name)[:PAIRS]]
    others = [pair for name in SETS for pair in pairs_of(name)[PAIRS : 2 * PAIRS]]
    with ready_page() as page:
        score_in_worker(page, others)
        browser = score_in_worker(page, timed) / len(timed)
    load_language.cache_clear()  # An earlier part may have counted these pairs.
    _score_here(others)
    native = _score_here(timed) / len(timed)
    measured = f"{browser * 1e3:.1f} ms, {browser / native:.1f}× slower"
    baseline = f"{native * 1e3:.1f} ms in CPython"
    return [Row("AISs sixteen ways in the browser", measured, baseline)]


def _score_here(pairs: Pairs) -> float:
    arguments = calls(pairs, table=None)
    start = time.perf_counter()
    for each in arguments:
        dispatch.call("pair.score", each)
    return time.perf_counter() - start
