"""Compare two sentences."""

import argparse
import json
from collections.abc import Iterator

from broadly import wording
from broadly.answer.ledger import ledger
from broadly.answer.result import Answer
from broadly.cli.options import add_scoring_options, settings_from
from broadly.cli.terminal import columns, printable
from broadly.comparison import Comparison
from broadly.sides import SIDES, Side

PAIRS_SHOWN = 5
LEAST_SHOWN = 0.01  # probability
FROM_COUNTS = {
    "no-language": "This table names no language",
    "too-long": "These texts are too long for the model",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("text", help="the first sentence, T")
    parser.add_argument("hypothesis", help="the second sentence, H")
    add_scoring_options(parser)


def run(args: argparse.Namespace) -> None:
    result = Comparison(args.text, args.hypothesis, settings_from(args))
    if args.json:
        print(json.dumps(result.to_json()))
        return
    sentences = f"T: {printable(result.text)}\nH: {printable(result.hypothesis)}"
    print(sentences, describe_answer(result.answer), describe_aiss(result), result.signature, sep="\n\n")


def describe_answer(answer: Answer) -> str:
    lines = [
        f"Answer ({answer.relation}, {answer.certainty}): {wording.answer_says(answer)}",
        printable(wording.because(answer)),
    ]
    if answer.basis == "model":
        likely = sorted(answer.probabilities.items(), key=lambda each: -each[1])
        shares = (f"{relation} {share:.2f}" for relation, share in likely if share >= LEAST_SHOWN)
        lines.append(f"Probabilities: {', '.join(shares)}.")
    else:
        lines.append(
            f"{FROM_COUNTS[answer.basis]}: only counts were used, which see no negation or word order."
        )
    if answer.conflicts:
        lines.append(f"{wording.MESSAGES['evidence.conflict']}: {_bits(answer.conflict)}.")
    lines += [line for side in SIDES for line in _ledger_lines(answer, side)]
    lines.append(f"The margin is {answer.margin:+z.1f} bits.")
    return "\n  ".join(filter(None, lines))


def _ledger_lines(answer: Answer, side: Side) -> Iterator[str]:
    owed = ledger(answer, side)
    yield f"{wording.ledger_title(side)}: {_bits(owed['total'])}."
    for entry in owed["entries"]:
        cost = f", {_bits(entry['bits'])}" if entry["bits"] else ""
        yield "  " + printable(f"“{entry['text']}”{cost}: {wording.remark(entry)}")
    if owed["rest"]:
        yield f"  {wording.MESSAGES['evidence.rest']}, {_bits(owed['rest'])}"


def _bits(bits: float) -> str:
    return f"{bits:.1f} bits" if bits else wording.MESSAGES["evidence.nothing"]


def describe_aiss(result: Comparison) -> str:
    aiss, settings = result.aiss, result.settings
    if aiss is None:
        lines = [f"AISs: {wording.aiss_lacks(result.unknown_sides)}"]
    else:
        lines = [
            f"AISs ({settings.measure.title}, {settings.terms}): {wording.aiss_says(aiss.more_general)}",
            f"  AISs(T‖H) = {aiss.t_h:.6g}   AISs(H‖T) = {aiss.h_t:.6g}   "
            f"({wording.MORE_GENERAL[aiss.more_general]})",
            f"  Terms of T: {' · '.join(aiss.t_terms)}",
            f"  Terms of H: {' · '.join(aiss.h_terms)}",
        ]
        largest = aiss.largest_pairs(PAIRS_SHOWN)
        rows = [(p.t, p.h, f"{p.f_t:,}", f"{p.f_h:,}", f"{p.f_th:,}", f"{p.share:+.3g}") for p in largest]
        if rows:
            lines.append("  Largest shares of the difference (+ speaks for H):")
            lines.append(columns([("t", "h", "f(t)", "f(h)", "f(t,h)", "share"), *rows], "<<>>>>", "    "))
    lines += [
        f"  Unknown in {side.upper()}: {' · '.join(terms)}"
        for side in SIDES
        if (terms := result.unknown[side])
    ]
    return "\n".join(lines)
