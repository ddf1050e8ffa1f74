"""Score two sentences, or two words, with full AIS, InfoSimba, cosine, KL, Glickman and BLEU."""

import argparse
import json

from broadly.cli.options import add_scoring_options, settings_from
from broadly.cli.terminal import columns, printable
from broadly.comparison import Comparison
from broadly.errors import InputError
from broadly.methods.scores import METHODS, Score, Scores, score_sentences, score_words
from broadly.methods.similarity import SIMILARITIES
from broadly.methods.vectors import DEFAULT_WEIGHTING, WEIGHTINGS, Vector
from broadly.wording import MORE_GENERAL

TERMS_SHOWN = 12
ENTAILS = {True: "T entails H", False: "T does not entail H", None: ""}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", help="the first sentence or word, T")
    parser.add_argument("hypothesis", help="the second sentence or word, H")
    parser.add_argument("--contexts", action="store_true", help="T and H are words: compare their contexts")
    parser.add_argument(
        "--method",
        choices=METHODS,
        type=str.lower,
        action="append",
        metavar="NAME",
        help=f"only this one of {', '.join(METHODS)}; may be repeated",
    )
    parser.add_argument(
        "--weighting",
        choices=WEIGHTINGS,
        type=str.lower,
        help="the weights of a sentence's terms (default: one)",
    )
    parser.add_argument(
        "--weight",
        metavar="TERM=NUMBER",
        type=term_and_weight,
        action="append",
        default=[],
        help="the weight of one term; may be repeated",
    )
    add_scoring_options(parser)


def term_and_weight(argument: str) -> tuple[str, float]:
    term, _, weight = argument.rpartition("=")
    try:
        return term, float(weight)
    except ValueError:
        raise argparse.ArgumentTypeError("write it as TERM=NUMBER, as in tulips=2") from None


def run(args: argparse.Namespace) -> None:
    scores = scores_from(args)
    if args.json:
        print(json.dumps(scores.to_json()))
        return
    rows = [row(name, score) for name, score in scores.methods.items()]
    print(columns([("Method", "(T, H)", "(H, T)", "Verdict"), *rows], "<>><"), end="\n\n")
    print(f"T: {describe(scores.t_vector)}\nH: {describe(scores.h_vector)}")


def scores_from(args: argparse.Namespace) -> Scores:
    pair = args.text, args.hypothesis
    if not args.contexts:
        comparison, weighting = Comparison(*pair, settings_from(args)), args.weighting or DEFAULT_WEIGHTING
        return score_sentences(
            comparison, args.method or METHODS, weighting=weighting, weights=dict(args.weight)
        )
    if args.weighting or args.weight:
        raise InputError("Weights are for sentences. A word's contexts are weighted by P(context | word).")
    return score_words(
        *pair, args.method or SIMILARITIES, lang=args.lang or "en", table=args.table, measure=args.measure
    )


def row(name: str, score: Score) -> tuple[str, ...]:
    figures = ("undefined" if figure is None else f"{figure:.4g}" for figure in (score.t_h, score.h_t))
    return METHODS[name].title, *figures, MORE_GENERAL.get(score.more_general or "") or ENTAILS[score.entails]


def describe(vector: Vector) -> str:
    terms = [f"{term} {weight:.3g}" for term, weight in vector.items()]
    more = [f"and {len(terms) - TERMS_SHOWN} more"] if len(terms) > TERMS_SHOWN else []
    return printable(" · ".join(terms[:TERMS_SHOWN] + more)) or "no term that the table knows"
