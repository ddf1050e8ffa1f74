"""The visits of `start`, once each, from a host that shares 20 Mbit/s among its connections and waits 20 ms
before each answer.
"""

import threading
import time
from collections.abc import Iterator
from statistics import median

from tasks.bench.row import Row
from tasks.bench.visits import AISS, BOTH, sooner, visits
from tasks.host import Reply

BYTES_PER_SECOND = 20e6 / 8
LATENCY = 0.02
CHUNK = 1 << 16


class SlowLine:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._free_at = 0.0

    def __call__(self, reply: Reply) -> None:
        time.sleep(LATENCY)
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


def measure() -> list[Row]:
    with visits(SlowLine()) as visit:
        aiss, both, stock = (each.seconds for each in (visit.first(AISS), visit.first(BOTH), visit.stock()))
        repeat = median(visit.repeats(AISS, 3))
    return [
        Row("Empty cache to AISs, at 20 Mbit/s", sooner(aiss, stock), f"{stock:.2f} s, stock Pyodide"),
        Row("Empty cache to both methods, at 20 Mbit/s", f"{both:.2f} s"),
        Row("A repeat visit, at 20 Mbit/s", sooner(repeat, aiss), f"{aiss:.2f} s, a first visit"),
    ]
