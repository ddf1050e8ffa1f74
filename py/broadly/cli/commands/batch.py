"""Compare every pair in a file.

Reads CSV, TSV, xlsx, JSON, JSON Lines, and the XML of RTE, ASSIN and AVE. Prints one line for each row,
in order. A row that cannot be scored has its reason in its place, and the rest go on.
"""

import argparse
import json
import sys

from broadly.cli.file_options import add_file_options, add_only_option, check_only_option, read_file
from broadly.cli.options import add_scoring_options, settings_from
from broadly.cli.terminal import printable
from broadly.cli.validation_options import add_validation_options, with_validation
from broadly.errors import InputError
from broadly.files.results import Summary, results_header, results_line, results_of

TABLE_LINE = "{:<8} {}{:<4}  {}\n"
ANSWER_CELLS = "{:<14} {:<9} {:>6}  "
SENTENCE_WIDTH = 60


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", help="a file of pairs, or - for standard input")
    add_scoring_options(parser)
    parser.add_argument("--csv", action="store_true", help="print CSV that is safe to open in a spreadsheet")
    add_only_option(parser)
    add_validation_options(parser, for_files=True)
    add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    if args.json and args.csv:
        raise InputError("Choose one of --json and --csv.")
    check_only_option(args)
    file = read_file(args.file, args)
    settings = with_validation(settings_from(args), args, file)
    only_aiss = args.only is not None
    if args.csv:
        sys.stdout.write(results_header(file.other_columns))
    elif not args.json:
        answer = "" if only_aiss else ANSWER_CELLS.format("answer", "certainty", "margin")
        sys.stdout.write(TABLE_LINE.format("id", answer, "AISs", "T | H"))
    failed = 0
    for result in results_of(file, settings):
        failed += result.error is not None
        if args.json:
            print(json.dumps(result.to_json(only_aiss=only_aiss)))
        else:
            row = result.summary(only_aiss=only_aiss)
            sys.stdout.write(
                results_line(row, result.pair, file.other_columns) if args.csv else table_line(row)
            )
    sys.stdout.flush()
    if not args.json and not args.csv:
        print(settings.signature, file=sys.stderr)
    if failed:
        print(f"{failed:,} of {len(file):,} rows could not be scored.", file=sys.stderr)


def table_line(row: Summary) -> str:
    if row.error:
        return f"{printable(row.id):<8} error on line {row.line}: {printable(row.error)}\n"
    sentences = " | ".join(shorten(printable(side)) for side in (row.text, row.hypothesis))
    answer = ANSWER_CELLS.format(row.answer, row.certainty, f"{row.margin:+.1f}") if row.answer else ""
    return TABLE_LINE.format(printable(row.id), answer, row.aiss_more_general or "-", sentences)


def shorten(sentence: str) -> str:
    return sentence if len(sentence) <= SENTENCE_WIDTH else sentence[: SENTENCE_WIDTH - 1] + "…"
