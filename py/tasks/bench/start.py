"""Time from navigation to `data-state="ready"` on a pair that is not an example, each visit in a new browser
profile: with the answer hidden, which is when AISs is live, and once with it shown. The baseline is stock
Pyodide in a worker, installing NumPy through micropip and only importing it. Both come from one loopback host
that gzips what it can, in turn, and the figure is the median of five visits. For the slow line, the host
shares 20 Mbit/s among its connections, with 20 ms before each answer (one visit each). A repeat visit opens a
new tab in the same profile. Bytes are what that host sent; the first example is in the HTML.
"""

import gzip
import threading
import time
from collections.abc import Iterator
from functools import cache
from statistics import median

from playwright.sync_api import Browser

from tasks.bench.browsing import BENCH, NEW_PAIR, chromium, new_profile, open_until_ready, site
from tasks.bench.row import Row
from tasks.host import Host, Reply
from tasks.site import pyodide

VISITS = 5
BYTES_PER_SECOND = 20e6 / 8
LATENCY = 0.02
CHUNK = 1 << 16


class SlowLine:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def __call__(self, reply: Reply) -> None:
        time.sleep(LATENCY)
        _compress(reply)
        reply.chunks = self._paced(reply.body)

    def _paced(self, body: bytes) -> Iterator[bytes]:
        for start in range(0, len(body), CHUNK):
            chunk = body[start : start + CHUNK]
            with self._lock:
                # A little slack, so that a late wake-up does not cost bandwidth.
                sent_at = max(self._free_at, time.monotonic() - 0.005) + len(chunk) / BYTES_PER_SECOND
                self._free_at = sent_at
            time.sleep(max(0, sent_at - time.monotonic()))
            yield chunk


def _compress(reply: Reply) -> None:
    if reply.path.endswith(("/", ".js", ".mjs", ".json", ".wasm", ".zip")):
        reply.body = _gzipped(reply.body)
        reply.headers["Content-Encoding"] = "gzip"


@cache
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body)


def measure() -> list[Row]:
    wheels = pyodide.wheels()
    folders = {"/broadly/": site(), "/stock/": BENCH, "/pyodide/": pyodide.DISTRIBUTION}
    folders["/wheels/"] = wheels["numpy"].parent
    paths = [
        f"/broadly/{NEW_PAIR}&show=examples,aiss,verdicts,terms",
        f"/stock/?micropip={wheels['micropip'].name}&numpy={wheels['numpy'].name}",
    ]
    for file in [*pyodide.DISTRIBUTION.iterdir(), site() / "index.html"]:
        _gzipped(file.read_bytes())  # Beforehand, as a real host would have.
    with chromium() as browser:
        with Host(folders, _compress) as host:
            visits = [[_cold(browser, host, path)[0] for path in paths] for _ in range(VISITS)]
            repeat = _repeat(browser, host.origin + paths[0])
        with Host(folders, SlowLine()) as host:
            slow = [_cold(browser, host, path) for path in paths]
            answer_slow, answer_bytes = _cold(browser, host, f"/broadly/{NEW_PAIR}")
    ours, stock = map(median, zip(*visits, strict=True))
    (ours_slow, ours_bytes), (stock_slow, stock_bytes) = slow
    first_paint = len(_gzipped((site() / "index.html").read_bytes()))
    return [
        Row("Empty cache to AISs", _faster(ours, stock), f"{stock:.2f} s"),
        Row("The same at 20 Mbit/s", f"{ours_slow:.2f} s", f"{stock_slow:.2f} s"),
        Row("The answer too, at 20 Mbit/s", f"{answer_slow:.2f} s, {answer_bytes / 1e6:.1f} MB"),
        Row("A repeat visit", f"{repeat:.2f} s"),
        Row(
            "Bytes to AISs, English",
            f"{ours_bytes / 1e6:.1f} MB",
            f"{stock_bytes / 1e6:.1f} MB, with no table",
        ),
        Row("Bytes to the first example", f"{first_paint / 1e3:.0f} kB"),
    ]


def _faster(ours: float, baseline: float) -> str:
    return f"{ours:.2f} s, {baseline / ours:.1f}× faster"


def _cold(browser: Browser, host: Host, path: str) -> tuple[float, int]:
    """The seconds and the bytes of a first visit."""
    host.log.clear()
    with new_profile(browser) as profile:
        seconds = open_until_ready(profile.new_page(), host.origin + path)
        return seconds, sum(dict(host.log).values())


def _repeat(browser: Browser, url: str) -> float:
    seconds = []
    with new_profile(browser) as profile:
        for _ in range(1 + VISITS):
            with profile.new_page() as page:
                seconds.append(open_until_ready(page, url))
                page.evaluate("navigator.serviceWorker.ready.then(() => {})")
    return median(seconds[1:])
