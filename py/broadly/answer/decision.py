"""The answer for one pair."""

import math
from collections.abc import Generator
from typing import TypeVar

from broadly.answer import verdict
from broadly.answer.costs import Cost, Costs, priced, residual
from broadly.answer.counted import counted
from broadly.answer.encoder import encode
from broadly.answer.evidence import Explanation, PricedSentence
from broadly.answer.pairing import pair_up, ties
from broadly.answer.reading import Read, Reader
from broadly.answer.result import Answer, Basis
from broadly.answer.rivals import part_rivals
from broadly.answer.shipped import reader_of, shipped_model
from broadly.answer.words import find_words
from broadly.language import Language

MOST_TOKENS = 256  # in the two sentences together: the encoder's work grows with their square

Result = TypeVar("Result")


def answer(text: str, hypothesis: str, language: Language) -> Answer:
    return finished(answering(text, hypothesis, language))


def finished(steps: Generator[None, None, Result]) -> Result:
    while True:
        try:
            next(steps)
        except StopIteration as done:
            outcome: Result = done.value
            return outcome


def answering(text: str, hypothesis: str, language: Language) -> Generator[None, None, Answer]:
    """`answer`, in steps between which it can be dropped."""
    if not language.code:
        return answer_from_counts(text, hypothesis, language, "no-language")
    found = yield from answering_by_model(text, hypothesis, language.code)
    return found or answer_from_counts(text, hypothesis, language, "too-long")


def answering_by_model(text: str, hypothesis: str, code: str) -> Generator[None, None, Answer | None]:
    """None for a pair that is too long. It opens no table."""
    reader = reader_of(code)
    t, h = reader.read(text), reader.read(hypothesis)
    if sum(len(read.tokens) for read in (*t, *h)) > MOST_TOKENS:
        return None
    # The encoder sees a pair in one order of its own, so swapping mirrors the answer exactly.
    if _keys(h) < _keys(t):
        return (yield from _from_model(hypothesis, text, h, t, reader)).mirrored()
    return (yield from _from_model(text, hypothesis, t, h, reader))


def answer_from_counts(text: str, hypothesis: str, language: Language, basis: Basis) -> Answer:
    grammar, table = language.grammar, language.table
    t_words, h_words = (find_words(each, table.clitics, grammar.numerals) for each in (text, hypothesis))
    t, h = counted(t_words, h_words, table)
    t_side, h_side = Explanation(
        PricedSentence(text, t), PricedSentence(hypothesis, h), False, grammar, None
    ).sides()
    relation, _ = verdict.likeliest(verdict.probabilities(t_side.residual, h_side.residual, 0))
    margin = t_side.residual - h_side.residual
    return Answer(relation, margin, "lean", verdict.from_counts(relation), basis, t_side, h_side, 0.0, [])


def _from_model(
    text: str, hypothesis: str, t: list[Read], h: list[Read], reader: Reader
) -> Generator[None, None, Answer]:
    t_costs, h_costs = yield from _costs(t, h, reader)
    conflict = math.fsum(cost.conflict for cost in (*t_costs, *h_costs))
    t_bits, h_bits = residual(t_costs, h_costs), residual(h_costs, t_costs)
    chances = verdict.probabilities(t_bits, h_bits, conflict, reader.dictionary.about["temperature"])
    relation, certainty = verdict.likeliest(chances)
    sentences = PricedSentence(text, t_costs), PricedSentence(hypothesis, h_costs)
    why = Explanation(*sentences, relation == "contradiction", reader.grammar, reader.lexicon)
    evidence = *why.sides(), conflict, why.conflicts()
    alternative = verdict.alternative(chances)
    return Answer(relation, t_bits - h_bits, certainty, chances, "model", *evidence, alternative)


def _costs(t: list[Read], h: list[Read], reader: Reader) -> Generator[None, None, Costs]:
    tied = ties(t, h, reader), ties(h, t, reader)
    if _keys(t) == _keys(h):  # a sentence supplies all of itself
        t_free, h_free = (
            [Cost(r.word, tie) for r, tie in zip(*each, strict=True)]
            for each in zip((t, h), tied, strict=True)
        )
        return t_free, h_free
    model, tokens = shipped_model(), pair_up((t, h), tied, reader)
    nats = yield from encode(model.embed(tokens, reader.dictionary), model.encoder)
    costs = priced((t, h), tied, tokens, nats)
    part_rivals(costs, (t, h), reader.dictionary.translates)
    return costs


def _keys(sentence: list[Read]) -> list[str]:
    return [read.word.key for read in sentence]
