"""Merge several people's labels into one corpus.

Checks each person against the gold pairs, takes the majority of those who pass, reports their agreement,
and writes a file that `broadly evaluate` reads.
"""

import argparse
import json
from collections import Counter
from pathlib import Path

from broadly.cli.file_options import add_file_options, read_file
from broadly.cli.output import whole_file
from broadly.cli.terminal import columns, counted, printable
from broadly.errors import InputError
from broadly.files.spreadsheet import csv_header, csv_line
from broadly.labelling.judgements import Category, judgements_in
from broadly.labelling.merging import MIN_GOLD_ACCURACY, Agreement, Corpus, MergedPair, Standing, merge

Row = dict[str, object]


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("files", nargs="+", metavar="FILE", help="each person's labels")
    parser.add_argument("-o", "--output", required=True, metavar="FILE", help="the corpus: .csv or .jsonl")
    parser.add_argument("--gold", metavar="FILE", help="pairs whose right labels are known")
    parser.add_argument(
        "--min-gold-accuracy",
        type=float,
        default=MIN_GOLD_ACCURACY,
        metavar="SHARE",
        help="the share of gold pairs that a person must get right (default: %(default)s)",
    )
    parser.add_argument(
        "--min-votes", type=int, default=1, metavar="N", help="votes that a pair needs (default: %(default)s)"
    )
    parser.add_argument("--json", action="store_true", help="print the report as JSON")
    add_file_options(parser)


def run(args: argparse.Namespace) -> None:
    write = WRITERS.get(Path(args.output).suffix.lower())
    if write is None:
        raise InputError(f"The output's name must end in {' or '.join(WRITERS)}.")
    if len({Path(path).resolve() for path in args.files}) < len(args.files):
        raise InputError("A file is named twice, and its labels would count as two people's.")
    with whole_file(args.output, filter(None, [*args.files, args.gold])) as output:
        corpus = merge(
            [judgements_in(read_file(path, args)) for path in args.files],
            judgements_in(read_file(args.gold, args)) if args.gold else None,
            min_gold_accuracy=args.min_gold_accuracy,
            min_votes=args.min_votes,
        )
        output.write(write([as_row(pair) for pair in corpus.pairs]).encode())
    print(json.dumps(report_json(corpus)) if args.json else report(corpus, args.output))


def as_row(pair: MergedPair) -> Row:
    votes = {f"votes_{category}": pair.votes[category] for category in Category}
    return {"id": pair.id, **pair.sentences._asdict(), "label": pair.label, **votes, "is_gold": pair.is_gold}


def as_csv(rows: list[Row]) -> str:
    return csv_header(rows[0]) + "".join(csv_line(row.values()) for row in rows)


def as_json_lines(rows: list[Row]) -> str:
    return "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows)


WRITERS = {".csv": as_csv, ".jsonl": as_json_lines}


def tally(corpus: Corpus) -> dict[str, int]:
    counts = Counter(pair.label for pair in corpus.pairs)
    return {**{category: counts[category] for category in Category}, "undecided": counts[None]}


def report_json(corpus: Corpus) -> dict[str, object]:
    people = [standing._asdict() for standing in corpus.people]
    return {"people": people, "agreement": corpus.agreement._asdict(), "labels": tally(corpus)}


def report(corpus: Corpus, output: str) -> str:
    people = columns(
        [("Labeller", "Labelled", "Gold right", ""), *map(describe_person, corpus.people)], "<>><"
    )
    labels = ", ".join(f"{count:,} {label}" for label, count in tally(corpus).items())
    return f"{people}\n\n{describe_agreement(corpus.agreement)}\nWrote {printable(output)}: {labels}."


def describe_person(person: Standing) -> tuple[str, ...]:
    gold = f"{person.gold_right} of {person.gold_labelled}" if person.gold_labelled else "-"
    reason = "too many gold pairs wrong" if person.gold_labelled else "labelled no gold pair"
    return (
        printable(person.labeller),
        f"{person.labelled:,}",
        gold,
        "" if person.trusted else f"set aside: {reason}",
    )


def describe_agreement(agreement: Agreement) -> str:
    if not agreement.pairs:
        return "Agreement: unknown, since no pair other than the gold ones has two votes."
    kappa = (
        "undefined, since only one label was used" if agreement.kappa is None else f"{agreement.kappa:.2f}"
    )
    pairs = counted(agreement.pairs, "pair")
    return f"Agreement on {pairs}: {agreement.observed:.2f}; Fleiss' kappa {kappa}."
