"""Building a table: `broadly table` with its defaults, in a process of its own, on generated text of 5M and
50M tokens. The text has Zipf's distribution over a million words, some of them set phrases, 20 to a line.
The larger corpus is read whole and sampled to the limit of 20M tokens, and units are chosen on 3M, so the
time grows more slowly than the corpus. Memory is the process's peak resident size.
"""

import tempfile
from pathlib import Path

import numpy as np

from tasks.bench.process import run_command
from tasks.bench.row import Row

SMALL, LARGE = 5_000_000, 50_000_000
_VOCABULARY, _LINE, _LINES_AT_ONCE = 1_000_000, 20, 10_000


def measure() -> list[Row]:
    (small_time, small_peak), (large_time, large_peak) = _build(SMALL), _build(LARGE)
    growth = large_time / small_time
    return [
        Row(
            "`broadly table`, time for 50M tokens",
            f"{large_time:.0f} s, {growth:.1f}× the baseline",
            f"{small_time:.0f} s for 5M",
        ),
        Row(
            "`broadly table`, memory for 50M tokens",
            f"{large_peak:,.0f} MB",
            f"{small_peak:,.0f} MB for 5M",
        ),
    ]


def _build(tokens: int) -> tuple[float, float]:
    with tempfile.TemporaryDirectory() as folder:
        _write_corpus(corpus := Path(folder, "corpus.txt"), tokens)
        return run_command("table", str(corpus), "-o", str(Path(folder, "table")))


def _write_corpus(path: Path, tokens: int) -> None:
    chance = np.random.default_rng(0)
    spellings = [f"w{rank:x}" for rank in range(_VOCABULARY + 1)]
    with path.open("w", encoding="utf-8") as file:
        for _ in range(tokens // (_LINE * _LINES_AT_ONCE)):
            ranks = (_VOCABULARY ** chance.random((_LINES_AT_ONCE, _LINE))).astype(int)
            # Every seventh word of the vocabulary brings the next one with it.
            ranks[:, 1:] = np.where(ranks[:, :-1] % 7 == 0, ranks[:, :-1] + 1, ranks[:, 1:])
            file.writelines(" ".join([spellings[rank] for rank in line]) + "\n" for line in ranks.tolist())
