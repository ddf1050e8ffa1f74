"""Both boxes get RTE texts, and H's last words are typed. Each key is timed from `keydown` to the end of the
first frame that shows its AISs, and the next follows at once, while the answer is still at work. A long side
is distinct news texts end to end.
"""

from itertools import chain
from statistics import median, quantiles

from playwright.sync_api import Page

from tasks.bench.browsing import ready_page
from tasks.bench.pairs import pairs_of
from tasks.bench.row import Row

WORDS, TYPED_WORDS, PAIRS = 25, 5, 10
MOST_WORDS = 1_000


def measure() -> list[Row]:
    texts = [text.split() for text in dict(pairs_of("RTE")) if len(text.split()) >= WORDS]
    delays: list[float] = []
    with ready_page() as page:
        page.evaluate("probe.watchTasks()")
        for text, hypothesis in zip(texts[:PAIRS], texts[PAIRS : 2 * PAIRS], strict=True):
            delays += _type(page, text[:WORDS], hypothesis[:WORDS])
        long_tasks = len(page.evaluate("probe.longTasks"))
        at_length = _type(page, _longest(texts[0::2]), _longest(texts[1::2]))
    return [
        Row(f"Keystroke to painted AISs, {WORDS} words a side", _spread(delays)),
        Row("Main-thread tasks over 50 ms", f"{long_tasks} in {len(delays)} keystrokes"),
        Row(f"Keystroke to painted AISs, {MOST_WORDS:,} words a side", _spread(at_length)),
    ]


def _longest(texts: list[list[str]]) -> list[str]:
    """Without the words that count as two, such as "well-known", which would pass the limit."""
    return [word for word in chain(*texts) if word.rstrip(".,").isalpha()][:MOST_WORDS]


def _spread(delays: list[float]) -> str:
    slow = quantiles(delays, n=20, method="inclusive")[-1]
    return f"95% within {slow:.0f} ms; median {median(delays):.0f} ms"


def _type(page: Page, text: list[str], hypothesis: list[str]) -> list[float]:
    boxes = page.get_by_role("textbox")
    boxes.nth(0).fill(" ".join(text))
    boxes.nth(1).fill(" ".join(hypothesis[:-TYPED_WORDS]))
    page.wait_for_selector("html[data-state=ready]")
    delays = []
    for key in " " + " ".join(hypothesis[-TYPED_WORDS:]):
        if key.isascii():  # Others would be inserted without a keydown.
            page.keyboard.type(key)
            delays.append(page.evaluate("probe.painted"))
    page.wait_for_selector("[data-testid=aiss][data-t-h]")  # A refusal would be quick too.
    return delays
