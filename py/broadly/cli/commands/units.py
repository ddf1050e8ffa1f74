"""List the multiword units that SENTA finds in a corpus.

The strongest come first, by Mutual Expectation. In a gapped unit, _ stands for any one word.
"""

import argparse
import json

from broadly.cli.corpus_options import add_corpus_options, amount
from broadly.cli.progress import ProgressLine
from broadly.cli.terminal import print_notes
from broadly.corpus.building import Options, list_units


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_corpus_options(parser)
    parser.add_argument(
        "--min-frequency",
        type=amount,
        default=2,
        metavar="N",
        help="leave out the units that occur fewer times (default: %(default)s)",
    )
    parser.add_argument("--contiguous", action="store_true", help="leave out gapped units, as a table does")
    parser.add_argument("--top", type=amount, metavar="N", help="list only the strongest")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")


def run(args: argparse.Namespace) -> None:
    options = Options(lang=args.lang, field=args.field, seed=args.seed, min_unit_frequency=args.min_frequency)
    with ProgressLine() as progress:
        units, notes = list_units(args.corpus, options, gapped=not args.contiguous, progress=progress)
    if not units:
        notes.append(f"No unit occurs {args.min_frequency} times or more.")
    print_notes(notes)
    if units and not args.json:
        print("Mutual Expectation  Frequency  Unit")
    for text, frequency, score in units[: args.top]:
        if args.json:
            print(json.dumps({"unit": text, "frequency": frequency, "mutual_expectation": score}))
        else:
            print(f"{score:18.3e}  {frequency:9,}  {text}")
