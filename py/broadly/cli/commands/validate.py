"""Show how answer validation votes on two sentences: each voter's score against its threshold."""

import argparse
import json

from broadly.cli.options import add_scoring_options, settings_from
from broadly.cli.terminal import columns
from broadly.cli.validation_options import add_validation_options, with_validation
from broadly.comparison import Comparison
from broadly.errors import InputError
from broadly.validation.validator import NEEDS_LANGUAGE, Validation
from broadly.validation.voting import RUNS, VOTERS


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", help="the supporting text, T")
    parser.add_argument("hypothesis", help="the answer as a statement, H")
    add_scoring_options(parser, measure=False, terms=False)
    add_validation_options(parser, for_files=False)


def run(args: argparse.Namespace) -> None:
    validation = Comparison(args.text, args.hypothesis, with_validation(settings_from(args), args)).validation
    if validation is None:
        raise InputError(NEEDS_LANGUAGE)
    subsequence = [word.term for word, _ in validation.subsequence]
    if args.json:
        print(json.dumps({**validation.to_json(), "subsequence": subsequence}))
        return
    ayes = sum(validation.runs[voter] for voter in VOTERS)
    print(f"{say(validation.vote).upper()}: {ayes} of {len(VOTERS)} voters say that T supports H.\n")
    print(columns([("Run", "Score", "Threshold", "Says"), *(row(validation, name) for name in RUNS)], "<>><"))
    print(f"\nLongest common subsequence: {' '.join(subsequence) or '(none)'}")


def row(validation: Validation, name: str) -> tuple[str, ...]:
    figures = (f"{by[name]:.3f}" if name in by else "" for by in (validation.scores, validation.thresholds))
    return RUNS[name].title, *figures, say(validation.runs[name])


def say(yes: bool) -> str:
    return "yes" if yes else "no"
