"""Compare every pair in a file.

Reads CSV, TSV, xlsx, JSON, JSON Lines, and the XML of RTE, ASSIN and AVE. Prints one line for each row,
in order. A row that cannot be scored has its reason in its place, and the rest go on.
"""

import argparse
import json
import sys
from collections.abc import Callable

from broadly.cli.file_options import add_file_options, read_file
from broadly.cli.options import add_scoring_options, settings_from
from broadly.cli.terminal import printable
from broadly.cli.validation_options import add_validation_options, with_validation
from broadly.errors import InputError
from broadly.files.results import Result, Summary
from broadly.files.spreadsheet import csv_header, csv_line

TABLE_LINE = "{:<8} {:<14} {:<9} {:>6}  {:<4}  {}\n"
SENTENCE_WIDTH = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a file of pairs, or - for standard input")
    add_scoring_options(parser)
    parser.add_argument("--csv", action="store_true", help="print CSV that is safe to open in a spreadsheet")
    add_validation_options(parser, for_files=True)
    add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.json and args.csv:
        raise InputError("Choose one of --json and --csv.")
    file = read_file(args.file, args)
    settings = with_validation(settings_from(args), args, file)
    header, format_line = FORMATS["json" if args.json else "csv" if args.csv else "table"]
    sys.stdout.write(header)
    failed = 0
    for pair in file:
        result = Result.of(pair, settings)
        failed += result.error is not None
        sys.stdout.write(format_line(result))
    sys.stdout.flush()
    if not args.json and not args.csv:
        print(settings.signature, file=sys.stderr)
    if failed:
        print(f"{failed:,} of {len(file):,} rows could not be scored.", file=sys.stderr)


def table_line(result: Result) -> str:
    row = result.summary()
    if row.error:
        return f"{printable(row.id):<8} error on line {row.line}: {printable(row.error)}\n"
    sentences = " | ".join(shorten(printable(side)) for side in (row.text, row.hypothesis))
    margin, aiss = f"{row.margin:+.1f}", row.aiss_more_general or "-"
    return TABLE_LINE.format(printable(row.id), row.answer, row.certainty, margin, aiss, sentences)


def shorten(sentence: str) -> str:
    return sentence if len(sentence) <= SENTENCE_WIDTH else sentence[: SENTENCE_WIDTH - 1] + "…"


# Each format's header, and its line for a result.
FORMATS: dict[str, tuple[str, Callable[[Result], str]]] = {
    "json": ("", lambda result: json.dumps(result.to_json()) + "\n"),
    "csv": (csv_header(Summary._fields), lambda result: csv_line(result.summary())),
    "table": (TABLE_LINE.format("id", "answer", "certainty", "margin", "AISs", "T | H"), table_line),
}
