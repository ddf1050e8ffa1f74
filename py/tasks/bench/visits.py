"""First and repeat visits to the site, and to stock Pyodide, from one host."""

import gzip
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from playwright.sync_api import Browser

from tasks.bench.browsing import BENCH, NEW_PAIR, chromium, new_profile, open_until_ready, site
from tasks.host import Host, Reply
from tasks.site import pyodide

BOTH = f"/broadly/{NEW_PAIR}"
AISS = f"{BOTH}&show=examples,aiss,verdicts,terms"
FETCHED_BY = """(ms) => ["navigation", "resource"].flatMap((type) => performance.getEntriesByType(type))
    .filter((each) => each.startTime < ms).map((each) => new URL(each.name).pathname)"""


class Visit(NamedTuple):
    seconds: float
    sent: int


@dataclass(frozen=True)
class Visits:
    browser: Browser
    host: Host

    def first(self, path: str) -> Visit:
        self.host.log.clear()
        with new_profile(self.browser) as profile:
            page = profile.new_page()
            seconds = open_until_ready(page, self.host.origin + path)
            sizes = dict(self.host.log)
            # Once it is ready, our page goes on to save its offline copy.
            counted = page.evaluate(FETCHED_BY, seconds * 1000) if path == AISS else sizes
            return Visit(seconds, sum(sizes.get(each, 0) for each in set(counted)))

    def stock(self) -> Visit:
        wheels = pyodide.wheels()
        return self.first(f"/stock/?micropip={wheels['micropip'].name}&numpy={wheels['numpy'].name}")

    def repeats(self, path: str, count: int) -> list[float]:
        """Each in a new tab, after a first visit that stayed a few seconds."""
        seconds = []
        with new_profile(self.browser) as profile:
            for visit in range(1 + count):
                with profile.new_page() as page:
                    seconds.append(open_until_ready(page, self.host.origin + path))
                    page.wait_for_timeout(0 if visit else 4000)
        return seconds[1:]


@contextmanager
def visits(line: Callable[[Reply], None] = lambda _: None) -> Iterator[Visits]:
    """`line` may slow each reply down."""
    folders = {"/broadly/": site(), "/stock/": BENCH, "/pyodide/": pyodide.DISTRIBUTION}
    folders["/wheels/"] = pyodide.wheels()["numpy"].parent
    for file in [*pyodide.DISTRIBUTION.iterdir(), *site().glob("[ilp]*.html")]:
        gzipped(file.read_bytes())  # Beforehand, as a real host would have.

    def send(reply: Reply) -> None:
        if reply.path.endswith(("/", ".html", ".js", ".mjs", ".json", ".wasm", ".zip")):
            reply.body = gzipped(reply.body)
            reply.headers["Content-Encoding"] = "gzip"
        line(reply)

    with chromium() as browser, Host(folders, send) as host:
        yield Visits(browser, host)


@cache
def gzipped(body: bytes) -> bytes:
    return gzip.compress(body)


def sooner(ours: float, baseline: float) -> str:
    return f"{ours:.2f} s, {baseline / ours:.2f}× sooner"
