"""The built site in a browser, for the parts that measure the page."""

import atexit
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, sync_playwright

from tasks.browser import launch_chromium
from tasks.folders import WEB
from tasks.host import Host
from tasks.site.edition import Edition
from tasks.site.writing import write_hosted

NEW_PAIR = (
    "#t=Two%20spaniels%20chased%20a%20red%20ball%20across%20the%20lawn&h=Some%20dogs%20chased%20a%20ball"
)
BENCH = WEB / "bench"


@cache
def site() -> Path:
    folder = Path(tempfile.mkdtemp())
    atexit.register(shutil.rmtree, folder)
    write_hosted(Edition.whole(), folder)
    return folder


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield browser


def new_profile(browser: Browser) -> BrowserContext:
    profile = browser.new_context()
    profile.set_default_timeout(120_000)
    profile.add_init_script(path=BENCH / "probe.js")
    return profile


def open_until_ready(page: Page, url: str) -> float:
    """Seconds from the start of the navigation, by the page's own clock."""
    page.wait_for_timeout(1500)  # The browser is still busy opening the window.
    page.goto(url, wait_until="commit")
    return float(page.evaluate("probe.ready")) / 1000


@contextmanager
def ready_page() -> Iterator[Page]:
    with chromium() as browser, Host({"/broadly/": site()}) as host:
        page = new_profile(browser).new_page()
        open_until_ready(page, host.url + NEW_PAIR)
        yield page


def calls(pairs: Iterable[tuple[str, str]], lang: str = "en") -> list[str]:
    """The arguments with which the page scores each pair."""
    return [json.dumps({"text": t, "hypothesis": h, "lang": lang, "table": None}) for t, h in pairs]


def score_in_worker(page: Page, arguments: list[str]) -> float:
    """Seconds that the page's Python takes over these calls."""
    script = """(calls) => {
        const dispatch = pyodide.pyimport("bridge.dispatch");
        const start = performance.now();
        for (const call of calls) {
            const reply = dispatch.call("pair.score", call);
            if (!reply.get(0).startsWith('{"value"')) throw new Error(reply.get(0));
            reply.destroy();
        }
        return (performance.now() - start) / 1000;
    }"""
    return float(page.workers[0].evaluate(script, arguments))
