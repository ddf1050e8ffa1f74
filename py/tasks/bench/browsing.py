"""The built site in a browser, for the parts that measure the page."""

import atexit
import json
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from playwright.sync_api import Browser, BrowserContext, Page, Worker, sync_playwright

from tasks.browser import launch_chromium
from tasks.folders import WEB
from tasks.host import Host
from tasks.site.edition import Edition
from tasks.site.writing import write_hosted

NEW_PAIR = (
    "#t=Two%20spaniels%20chased%20a%20red%20ball%20across%20the%20lawn&h=Some%20dogs%20chased%20a%20ball"
)
BENCH = WEB / "bench"

Pairs = Iterable[tuple[str, str]]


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


def heaps(page: Page) -> list[float]:
    """Each worker's WebAssembly memory, in MB."""
    return [float(worker.evaluate("pyodide._module.HEAPU8.length")) / 1e6 for worker in page.workers]


def score_in_worker(page: Page, pairs: Pairs) -> float:
    """Seconds that AISs takes over these pairs in the page."""
    return _run(page.workers[0], "pair.score", calls(pairs, table=None))


def answer_in_worker(page: Page, pairs: Pairs) -> float:
    return _run(page.workers[1], "answer.by_model", calls(pairs))


def calls(pairs: Pairs, **more: None) -> list[str]:
    """The arguments that the page gives for each pair."""
    return [json.dumps({"text": t, "hypothesis": h, "lang": "en", **more}) for t, h in pairs]


def _run(worker: Worker, name: str, arguments: list[str]) -> float:
    script = """([name, calls]) => {
        const dispatch = pyodide.pyimport("bridge.dispatch");
        const start = performance.now();
        for (const call of calls) {
            let reply = dispatch.call(name, call);
            while (!reply.length) {
                reply.destroy();
                reply = dispatch.resume();
            }
            if (!reply.get(0).startsWith('{"value"')) throw new Error(reply.get(0));
            reply.destroy();
        }
        return (performance.now() - start) / 1000;
    }"""
    return float(worker.evaluate(script, [name, arguments]))
