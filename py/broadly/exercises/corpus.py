"""A merged corpus as a file of pairs, and as a report."""

import json
from collections import Counter
from typing import TypedDict

from broadly.exercises.judgements import Category
from broadly.exercises.merging import Corpus, LabellerAgreement, LabellerStanding, MergedPair
from broadly.files.spreadsheet import csv_header, csv_line
from broadly.plain import Plain, plain

COLUMNS = ["id", "text", "hypothesis", "label", *(f"votes_{category}" for category in Category), "is_gold"]


class CorpusReport(TypedDict):
    people: list[Plain[LabellerStanding]]
    agreement: Plain[LabellerAgreement]
    labels: dict[str, int]
    unmatched_gold: list[str]


def as_csv(corpus: Corpus) -> str:
    return csv_header(COLUMNS) + "".join(csv_line(_cells(pair)) for pair in corpus.pairs)


def as_json_lines(corpus: Corpus) -> str:
    rows = (dict(zip(COLUMNS, _cells(pair), strict=True)) for pair in corpus.pairs)
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


def _cells(pair: MergedPair) -> list[object]:
    votes = (pair.votes[category] for category in Category)
    return [pair.id, *pair.sentences, pair.label, *votes, pair.is_gold]


def tally(corpus: Corpus) -> dict[str, int]:
    counts = Counter(pair.label for pair in corpus.pairs)
    return {**{category: counts[category] for category in Category}, "undecided": counts[None]}


def report_json(corpus: Corpus) -> CorpusReport:
    return {
        "people": [plain(standing) for standing in corpus.people],
        "agreement": plain(corpus.agreement),
        "labels": tally(corpus),
        "unmatched_gold": corpus.unmatched_gold,
    }
