"""A comparison as HTML, for a notebook. Its colours suit a light or a dark theme."""

from html import escape

from broadly.answer.result import Answer, Claim
from broadly.methods.aiss import Aiss
from broadly.sides import Side
from broadly.wording import aiss_lacks, aiss_says, answer_says, because

WASHES = {"T": "rgba(74,136,189,.3)", "H": "rgba(201,128,42,.3)"}


def as_html(text: str, hypothesis: str, aiss: Aiss | list[Side], answer: Answer, signature: str) -> str:
    """Where AISs has no verdict, `aiss` is the sentences that it knows no term of."""
    by_aiss = (
        f"{aiss_says(aiss.more_general)} AISs(T‖H) = {aiss.t_h:.3g}, AISs(H‖T) = {aiss.h_t:.3g}."
        if isinstance(aiss, Aiss)
        else aiss_lacks(aiss)
    )
    lines = [
        _sentence("T", text, answer.t),
        _sentence("H", hypothesis, answer.h),
        f"<b>AISs</b>: {by_aiss}",
        f"<b>The answer</b>: {answer_says(answer)} {escape(because(answer))} "
        f"The margin is {answer.margin:+z.1f} bits.",
        f"<small>Marked words are left over, with their bits. <code>{escape(signature)}</code></small>",
    ]
    # The classes keep a notebook from setting what stands between two dollar signs as mathematics.
    return f'<div class="tex2jax_ignore mathjax_ignore">{"".join(f"<p>{line}</p>" for line in lines)}</div>'


def _sentence(name: str, sentence: str, claim: Claim) -> str:
    parts, done = [f"<b>{name}</b>: "], 0
    for word in claim.words:
        if word.left_over and word.start >= done:
            parts += [
                escape(sentence[done : word.start]),
                f'<mark style="background:{WASHES[name]};color:inherit">',
                f"{escape(sentence[word.start : word.end])}<sub> {word.bits:.1f}</sub></mark>",
            ]
            done = word.end
    return "".join([*parts, escape(sentence[done:])])
