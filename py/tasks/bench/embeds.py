"""A reader scrolls to five embeds of new pairs, types in the last, and scrolls away. Heaps are counted five
seconds after each step. The baseline is five times the embed in use.
"""

import tempfile
from pathlib import Path

from playwright.sync_api import Page

from tasks.bench.browsing import NEW_PAIR, chromium, heaps, new_profile, site
from tasks.bench.row import Row
from tasks.host import Host

EMBEDS = 5


def measure() -> list[Row]:
    read, used, left = _read_lesson()
    return [
        Row("Five embeds, all read", _described(read), f"{_described(used * EMBEDS)}, if each kept its own"),
        Row("One of them in use", _described(used)),
        Row("That one out of sight", _described(left)),
    ]


def _read_lesson() -> list[list[float]]:
    frame = f'<iframe src="/broadly/{NEW_PAIR}&embed=1" width="700" height="700"></iframe>'
    with tempfile.TemporaryDirectory() as lesson, chromium() as browser:
        Path(lesson, "index.html").write_text(f'<div style="height:1500px"></div>{frame}' * EMBEDS)
        with Host({"/lesson/": Path(lesson), "/broadly/": site()}) as host:
            page = new_profile(browser).new_page()
            page.goto(host.url)
            for embed in page.locator("iframe").all():
                embed.scroll_into_view_if_needed()
                embed.content_frame.locator("html[data-state=ready]").wait_for()
            read = _pythons(page)
            embed.content_frame.get_by_role("textbox").first.fill("A spaniel chased a ball")
            used = _pythons(page)
            page.evaluate("scrollTo(0, 0)")
            return [read, used, _pythons(page)]


def _pythons(page: Page) -> list[float]:
    page.wait_for_timeout(5000)
    return heaps(page)


def _described(sizes: list[float]) -> str:
    return f"{len(sizes)} Pythons, {sum(sizes):.0f} MB"
