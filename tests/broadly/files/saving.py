"""Files of pairs to read, and a short way to read them."""

import csv
import io
from pathlib import Path

import openpyxl

from broadly.files import Choices, read_pairs

HEADER = ["text", "hypothesis", "label"]
ROWS = [
    ["O cão, já velho, não ladra.", "Há um cão; é velho.", "entailment"],
    ['She said "no" twice.', "¿Habló él?", "neutral"],
]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def delimited(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    return saved(book)


def read(content, name=None, /, **choices):
    return read_pairs(
        content.encode() if isinstance(content, str) else content, Choices(**choices), name=name
    )


def sides(file):
    return [pair.error or (pair.text, pair.hypothesis) for pair in file]


E, N, C, NOT = "entailment", "neutral", "contradiction", "non-entailment"

INPUTS = Path(__file__).parent / "inputs"
DOG, CAT = ("A dog runs.", "An animal runs."), ("A cat naps.", "A pet naps.")
DOG_ROW, CAT_ROW = (",".join(pair) for pair in (DOG, CAT))


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()
