"""From navigation to `data-state="ready"` on a pair that is not an example, in a new browser profile, over
loopback: the median of five visits. For AISs alone the answer is hidden. Stock Pyodide installs NumPy through
micropip and only imports it. Bytes are what the host sent, gzipping what it can.
"""

from statistics import median

from tasks.bench.browsing import site
from tasks.bench.row import Row
from tasks.bench.visits import AISS, BOTH, Visit, gzipped, sooner, visits

ROUNDS = 5


def measure() -> list[Row]:
    with visits() as visit:
        rounds = [(visit.first(AISS), visit.first(BOTH), visit.stock()) for _ in range(ROUNDS)]
        repeat = median(visit.repeats(AISS, ROUNDS))
    aiss, both, stock = (
        Visit(median(each.seconds for each in made), max(each.sent for each in made))
        for made in zip(*rounds, strict=True)
    )
    in_stock = f"{stock.seconds:.2f} s, stock Pyodide"
    first_paint = len(gzipped((site() / "index.html").read_bytes()))
    return [
        Row("Empty cache to AISs", sooner(aiss.seconds, stock.seconds), in_stock),
        Row("Empty cache to both methods", sooner(both.seconds, stock.seconds), in_stock),
        Row("A repeat visit, to AISs", sooner(repeat, aiss.seconds), f"{aiss.seconds:.2f} s, a first visit"),
        Row("Bytes to the first example", f"{first_paint / 1e3:.0f} kB"),
        Row(
            "Bytes to AISs, English", f"{aiss.sent / 1e6:.1f} MB", f"{stock.sent / 1e6:.1f} MB, with no table"
        ),
        Row("Bytes to both methods", f"{both.sent / 1e6:.1f} MB"),
    ]
