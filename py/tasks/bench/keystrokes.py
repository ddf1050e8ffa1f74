"""In a page that has just loaded, both boxes get the first 25 words of an RTE text, and the last five words
of H are typed key by key, for ten such pairs. Each key is timed from its `keydown` to the end of the first
frame that shows its AISs, and the next follows at once, while the model is still at work. Long tasks are
those that the browser reports while the keys are typed.
"""

from statistics import median, quantiles

from playwright.sync_api import Page

from tasks.bench.browsing import ready_page
from tasks.bench.pairs import pairs_of
from tasks.bench.row import Row

WORDS, TYPED_WORDS, PAIRS = 25, 5, 10


def measure() -> list[Row]:
    texts = [text.split()[:WORDS] for text in dict(pairs_of("RTE")) if len(text.split()) >= WORDS]
    delays: list[float] = []
    with ready_page() as page:
        page.evaluate("probe.watchTasks()")
        for text, hypothesis in zip(texts[:PAIRS], texts[PAIRS : 2 * PAIRS], strict=True):
            delays += _type(page, text, hypothesis)
        long_tasks = len(page.evaluate("probe.longTasks"))
    slow = quantiles(delays, n=20)[-1]
    measured = f"95% within {slow:.0f} ms; median {median(delays):.0f} ms"
    return [
        Row("Keystroke to painted AISs", measured),
        Row("Main-thread tasks over 50 ms", f"{long_tasks} in {len(delays)} keystrokes"),
    ]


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
    return delays
