"""The options that the scoring commands share."""

import argparse

from broadly.comparison import Settings
from broadly.language import shipped_languages
from broadly.methods.measures import DEFAULT_MEASURE, MEASURES
from broadly.methods.terms import DEFAULT_TERMS, TERM_KINDS


def add_scoring_options(parser: argparse.ArgumentParser, *, measure: bool = True, terms: bool = True) -> None:
    """A command that has no use for a measure or for terms leaves that option out."""
    source = parser.add_mutually_exclusive_group()
    source.add_argument(
        "--lang", choices=shipped_languages(), type=str.lower, help="a shipped language (default: en)"
    )
    source.add_argument("--table", metavar="FILE", help="a table made by `broadly table`")
    parser.set_defaults(measure=DEFAULT_MEASURE, terms=DEFAULT_TERMS)
    if measure:
        parser.add_argument(
            "--measure",
            choices=MEASURES,
            type=str.lower,
            metavar="NAME",
            help=f"one of {', '.join(MEASURES)} (default: %(default)s)",
        )
    if terms:
        parser.add_argument(
            "--terms",
            choices=TERM_KINDS,
            type=str.lower,
            help="multiword units or single words (default: %(default)s)",
        )
    parser.add_argument("--json", action="store_true", help="print JSON")


def settings_from(args: argparse.Namespace) -> Settings:
    return Settings.choose(args.lang or "en", args.table, args.measure, args.terms)
