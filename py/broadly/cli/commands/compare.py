"""Compare two sentences."""

import argparse
import json

from broadly.answer.result import Answer, Evidence
from broadly.cli.options import add_scoring_options, settings_from
from broadly.cli.terminal import columns, printable
from broadly.comparison import Comparison

PAIRS_SHOWN = 5
LEAST_SHOWN = 0.01  # probability
ANSWERS = {
    "h_more_general": "H follows from T, so H is the more general.",
    "t_more_general": "T follows from H, so T is the more general.",
    "equivalent": "each follows from the other.",
    "contradiction": "the two contradict each other.",
    "neither": "neither follows from the other.",
}
POSSIBILITIES = {
    "h_more_general": "H is the more general",
    "t_more_general": "T is the more general",
    "equivalent": "they say the same",
    "contradiction": "they contradict each other",
    "neither": "neither follows from the other",
}
REASONS = {
    "synonym": "means",
    "kind-of": "is a kind of",
    "within": "lies within",
    "opposite": "rules out",
}
CONFLICTS = {
    "negation": "One denies what the other says",
    "antonym": "Opposites",
    "number": "Different numbers",
    "roles": "In different roles",
    "meaning": "At odds",
}
FROM_COUNTS = {
    "no-language": "This table names no language",
    "too-long": "These texts are too long for the model",
}
AISS_VERDICTS = {"h": "H is the more general", "t": "T is the more general", "tie": "a tie"}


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
    lines = [_headline(answer)]
    if answer.basis == "model":
        likely = sorted(answer.probabilities.items(), key=lambda each: -each[1])
        shares = (f"{relation} {share:.2f}" for relation, share in likely if share >= LEAST_SHOWN)
        lines.append(f"Probabilities: {', '.join(shares)}.")
    else:
        lines.append(
            f"{FROM_COUNTS[answer.basis]}: only counts were used, which see no negation or word order."
        )
    for conflict in answer.conflicts:
        spans = (f"“{span.text}” in {name}" for name, span in (("T", conflict.t), ("H", conflict.h)) if span)
        lines.append(f"{CONFLICTS[conflict.kind]}: {' and '.join(spans)}, {answer.conflict:.1f} bits.")
    for name, side in (("T", answer.t), ("H", answer.h)):
        for word in side.words:
            if word.left_over:
                lines.append(f"Left over in {name}: “{word.text}”, {word.bits:.1f} bits{_account(word)}.")
            elif word.supplier and word.link and word.link != "same":
                reason = f"“{word.supplier.text}” {REASONS[word.link]} “{word.text}”"
                lines.append(f"Supplied in {name}: {reason}.")
    residuals = (
        f"T says {answer.t.residual:.1f} bits more than H supplies, and H {answer.h.residual:.1f} more than T"
    )
    lines.append(f"{residuals}: a margin of {answer.margin:+z.1f}.")
    return "\n  ".join(map(printable, lines))


def _headline(answer: Answer) -> str:
    if answer.alternative is None:
        return f"Answer ({answer.certainty}): {ANSWERS[answer.relation]}"
    first, second = POSSIBILITIES[answer.relation], POSSIBILITIES[answer.alternative]
    return f"Answer ({answer.certainty}): unsure, between “{first}” and “{second}”."


def _account(word: Evidence) -> str:
    if word.reversed_by:
        return f"; turned round by “{word.reversed_by.text}”"
    return {"own": "", "other": "; counted for the other sentence", "both": "; counted for both"}[
        word.counts_for
    ]


def describe_aiss(result: Comparison) -> str:
    aiss, settings = result.aiss, result.settings
    if aiss is None:
        lines = [
            f"AISs: no verdict, because the table knows no term of {'H' if result.terms()[0].known else 'T'}."
        ]
    else:
        lines = [
            f"AISs ({settings.measure.title}, {settings.terms}): {AISS_VERDICTS[aiss.more_general]}.",
            f"  AISs(T‖H) = {aiss.t_h:.6g}   AISs(H‖T) = {aiss.h_t:.6g}",
            f"  Terms of T: {' · '.join(aiss.t_terms)}",
            f"  Terms of H: {' · '.join(aiss.h_terms)}",
        ]
        largest = sorted(aiss.pairs, key=lambda pair: -abs(pair.share))[:PAIRS_SHOWN]
        rows = [(p.t, p.h, f"{p.f_t:,}", f"{p.f_h:,}", f"{p.f_th:,}", f"{p.share:+.3g}") for p in largest]
        if rows:
            lines.append("  Largest shares of the difference (+ speaks for H):")
            lines.append(columns([("t", "h", "f(t)", "f(h)", "f(t,h)", "share"), *rows], "<<>>>>", "    "))
    lines += [
        f"  Unknown in {side.upper()}: {' · '.join(terms)}" for side, terms in result.unknown.items() if terms
    ]
    return "\n".join(lines)
