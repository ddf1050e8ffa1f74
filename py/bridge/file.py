"""Run a file, a part at a time, so that results show as they come and a stopped run can go on.

It is gone through twice: for AISs and the baselines, then for the slower answer. The page joins
each pass's `kept` into a file, which it hands back for the results and the metrics.
"""

import json
import time
from collections.abc import Callable, Iterator
from itertools import chain, repeat
from pathlib import Path
from typing import Any, Generic, NamedTuple, TypedDict, TypeVar

from bridge.calls import Upload, page_call
from bridge.pair_files import Opened, listed_file, listed_pairs
from bridge.settings import PageSettings, chosen, on_table
from broadly.comparison import BLOCK_WORK, Settings
from broadly.evaluation.records import Quick, RowAnswer
from broadly.evaluation.systems import EVERY_MEASURE
from broadly.files import Pair
from broadly.files.labels import relation_of
from broadly.files.results import Result, Summary, result_blocks, results_header, results_line
from broadly.plain import Plain, plain

SECONDS_A_PART = 1.0
ANSWER_BLOCK_WORK = BLOCK_WORK // 100  # a part ends only between blocks, and the answer is that much slower
VARIANTS = [system.name for system in EVERY_MEASURE]


class KeptRun(TypedDict):
    opened: Opened
    quick: Upload
    answers: Upload | None


Shown = TypeVar("Shown")


class RunPart(TypedDict, Generic[Shown]):
    rows: list[Shown]
    kept: str  # for Python, which gets it back joined to the other parts'
    total: int  # the rows of the whole file


class QuickRow(TypedDict):
    id: str
    line: int
    text: str
    hypothesis: str
    label: str | None
    error: str | None
    others: dict[str, str]
    aiss: list[str]  # the more general side, for each of VARIANTS


class KeptRow(NamedTuple):
    pair: Pair
    error: str | None
    quick: Quick | None
    answered: RowAnswer | None


@page_call
def quick(opened: Opened, lang: str, table: Upload | None, start: int) -> RunPart[QuickRow]:
    def scored(result: Result) -> tuple[QuickRow, object]:
        pair, record = result.pair, result.comparison and Quick.of(result.comparison)
        row: QuickRow = {
            "id": pair.id,
            "line": pair.line,
            "text": pair.text,
            "hypothesis": pair.hypothesis,
            "label": pair.label and relation_of(pair.label, pair.reverse),
            "error": result.error,
            "others": {title: pair.other(title) for title in pair.others},
            "aiss": record.sides[: len(VARIANTS)] if record else [],
        }
        return row, [result.error, record]

    return _part(opened, on_table(lang, table), start, scored, BLOCK_WORK)


@page_call
def answers(opened: Opened, lang: str, table: Upload | None, start: int) -> RunPart[Plain[RowAnswer] | None]:
    def scored(result: Result) -> tuple[Plain[RowAnswer] | None, object]:
        record = result.comparison and RowAnswer.of(result.comparison)
        return plain(record) if record else None, record

    return _part(opened, on_table(lang, table), start, scored, ANSWER_BLOCK_WORK)


@page_call
def results(run: KeptRun, settings: PageSettings, only: list[int] | None = None) -> str:
    """The CSV that `broadly batch` prints, of all the rows so far or of those at some places."""
    signature, others = chosen(settings).signature, listed_file(run["opened"]).other_columns
    variant = VARIANTS.index(f"aiss:{settings['measure']}:{settings['terms']}")
    lines, wanted = [results_header(others)], set(only or ())
    for place, (pair, error, record, answered) in enumerate(kept_rows(run)):
        if only is None or place in wanted:
            row = Summary.of(pair, error)._replace(**answered._asdict() if answered else {})
            row = row.with_aiss(record.scores[variant], signature) if record else row
            lines.append(results_line(row, pair, others))
    return "".join(lines)


def kept_rows(run: KeptRun) -> Iterator[KeptRow]:
    answered = chain(_lines(run["answers"]) if run["answers"] else (), repeat(None))
    rows = zip(listed_pairs(run["opened"]), _lines(run["quick"]), answered, strict=False)
    for pair, (error, record), answer in rows:
        yield KeptRow(pair, error, record and Quick(*record), answer and RowAnswer(*answer))


def _lines(path: str) -> Iterator[Any]:
    with Path(path).open(encoding="utf-8") as file:
        yield from map(json.loads, file)


def _part(
    opened: Opened,
    settings: Settings,
    start: int,
    scored: Callable[[Result], tuple[Shown, object]],
    work: int,
) -> RunPart[Shown]:
    """`scored` gives what the page shows of a row, and what it only keeps."""
    pairs = listed_pairs(opened)
    rows, lines = [], []
    deadline = time.monotonic() + SECONDS_A_PART
    for block in result_blocks(pairs[start:], settings, work):
        for shown, kept in map(scored, block):
            rows.append(shown)
            lines.append(json.dumps(kept, separators=(",", ":")) + "\n")
        if time.monotonic() > deadline:
            break
    return {"rows": rows, "kept": "".join(lines), "total": len(pairs)}
