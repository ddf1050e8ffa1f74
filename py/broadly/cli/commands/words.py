"""Order a list of words from general to specific, and give the graph that orders them."""

import argparse
import json

from broadly.cli.options import add_scoring_options
from broadly.cli.terminal import columns
from broadly.errors import InputError
from broadly.methods.generality import CONVERSE_LIMIT, DEFAULT_ORDERING, ORDERINGS
from broadly.methods.word_order import WordOrder, order_words

LINKS_SHOWN = 3


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("words", nargs="+", metavar="WORD", help="quote a unit of several words")
    parser.add_argument(
        "--method", choices=ORDERINGS, type=str.lower, default=DEFAULT_ORDERING, help="(default: %(default)s)"
    )
    defaults = ", ".join(f"{name} {each.threshold}" for name, each in ORDERINGS.items() if each.threshold)
    parser.add_argument(
        "--threshold", type=float, help=f"the least P(general|specific) (default: {defaults})"
    )
    parser.add_argument(
        "--converse",
        type=float,
        default=CONVERSE_LIMIT,
        help="in subsumption, P(specific|general) must be below this (default: %(default)s)",
    )
    parser.add_argument("--dot", action="store_true", help="print the graph for Graphviz to draw")
    add_scoring_options(parser, terms=False)


def run(args: argparse.Namespace) -> None:
    if args.json and args.dot:
        raise InputError("Choose one of --json and --dot.")
    order = order_words(
        "\n".join(args.words),
        args.method,
        lang=args.lang or "en",
        table=args.table,
        measure=args.measure,
        threshold=args.threshold,
        converse=args.converse,
    )
    print(json.dumps(order.to_json()) if args.json else order.to_dot() if args.dot else describe(order))


def describe(order: WordOrder) -> str:
    ordering = ORDERINGS[order.method]
    rows = [("", "Word", ordering.score, "Documents", "Points to")]
    for word in order.words:
        above = [link.general for link in order.links if link.specific == word.word]
        shown = ", ".join(above[:LINKS_SHOWN] + ["…"] * (len(above) > LINKS_SHOWN))
        rows.append((str(word.rank), word.word, f"{word.generality:.3g}", f"{word.frequency:,}", shown))
    if order.words:
        lines = [f"{ordering.title}, from general to specific:", columns(rows, "><>><")]
    else:
        lines = [f"{ordering.title} links none of these words."]
    left_out = {
        "Linked to no other": order.unlinked if order.words else [],
        "Not in the table": order.unknown,
    }
    return "\n".join(lines + [f"{why}: {', '.join(words)}" for why, words in left_out.items() if words])
