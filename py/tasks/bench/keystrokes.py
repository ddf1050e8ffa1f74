"""H's last words are typed into RTE texts, while the answer runs. A key is timed from `keydown` to the end of
the first frame that shows its AISs. The next follows within 100 ms, or else at once, which is the worst
moment: Chromium holds a worker's reply until the key is drawn, so it takes two whole frames.
"""

import random
import time
from itertools import chain
from statistics import median, quantiles

from playwright.sync_api import Page

from tasks.bench.browsing import ready_page
from tasks.bench.pairs import pairs_of
from tasks.bench.row import Row

WORDS, TYPED_WORDS, PAIRS = 25, 5, 8
MOST_WORDS = 1_000
LONGEST_PAUSE_MS = 100


def measure() -> list[Row]:
    texts = [text.split() for text in dict(pairs_of("RTE")) if len(text.split()) >= WORDS]
    pairs = [(texts[at][:WORDS], texts[at + 1][:WORDS]) for at in range(0, 4 * PAIRS, 2)]
    with ready_page() as page:
        page.evaluate("probe.watchTasks()")
        typed = [delay for pair in pairs[:PAIRS] for delay in _type(page, *pair, LONGEST_PAUSE_MS)]
        at_once = [delay for pair in pairs[PAIRS:] for delay in _type(page, *pair, 0)]
        long_tasks = len(page.evaluate("probe.longTasks"))
        at_length = _type(page, _longest(texts[0::2]), _longest(texts[1::2]), LONGEST_PAUSE_MS)
    return [
        Row(f"Keystroke to painted AISs, {WORDS} words a side", _spread(typed)),
        Row("The same, each key straight after a frame", _spread(at_once), "33 ms for two frames"),
        Row("Main-thread tasks over 50 ms", f"{long_tasks} in {len(typed + at_once)} keystrokes"),
        Row(f"Keystroke to painted AISs, {MOST_WORDS:,} words a side", _spread(at_length)),
    ]


def _longest(texts: list[list[str]]) -> list[str]:
    """Without the words that count as two, such as "well-known", which would pass the limit."""
    return [word for word in chain(*texts) if word.rstrip(".,").isalpha()][:MOST_WORDS]


def _spread(delays: list[float]) -> str:
    slow = quantiles(delays, n=20, method="inclusive")[-1]
    return f"95% within {slow:.0f} ms; median {median(delays):.0f} ms"


def _type(page: Page, text: list[str], hypothesis: list[str], longest_pause_ms: float) -> list[float]:
    boxes = page.get_by_role("textbox")
    boxes.nth(0).fill(" ".join(text))
    boxes.nth(1).fill(" ".join(hypothesis[:-TYPED_WORDS]))
    page.wait_for_selector("html[data-state=ready]")
    delays, chance = [], random.Random(hypothesis[-1])
    for key in " " + " ".join(hypothesis[-TYPED_WORDS:]):
        if key.isascii():  # Others would be inserted without a keydown.
            page.keyboard.type(key)
            delays.append(page.evaluate("probe.painted"))
            time.sleep(chance.uniform(0, longest_pause_ms) / 1000)
    page.wait_for_selector("[data-testid=aiss][data-t-h]")  # A refusal would be quick too.
    return delays
