"""The answer for a pair, or for a block of them."""

import math
from collections.abc import Generator, Sequence
from typing import NamedTuple

from broadly.answer import verdict
from broadly.answer.costs import Cost, Costs, priced, residual
from broadly.answer.counted import counted
from broadly.answer.evidence import Explanation, PricedSentence
from broadly.answer.pairing import Input, Tie, pair_up, ties
from broadly.answer.reading import Read, Reader
from broadly.answer.result import Answer, Basis
from broadly.answer.rivals import part_rivals
from broadly.answer.running import costs_of_alike, costs_of_all
from broadly.answer.shipped import reader_of
from broadly.answer.words import find_words
from broadly.language import Language
from broadly.tables.weights import Singles

MOST_TOKENS = 256  # in the two sentences together: the encoder's work grows with their square


class Posed(NamedTuple):
    """A pair as the encoder sees it: in one order of its own, so that swapping mirrors the answer exactly."""

    texts: tuple[str, str]
    sides: tuple[list[Read], list[Read]]
    tied: tuple[list[Tie], list[Tie]]
    tokens: Input
    swapped: bool


def answers(pairs: Sequence[tuple[str, str]], language: Language) -> list[Answer]:
    """A block of a few hundred pairs takes a fraction of the time of each alone."""
    if not language.code:
        return [answer_from_counts(*pair, language, "no-language") for pair in pairs]
    reader = reader_of(language.code)
    posed = [_posed(*pair, reader) for pair in pairs]
    nats = iter(costs_of_all([each.tokens for each in posed if each], reader.dictionary))
    return [
        _from_model(each, next(nats), reader) if each else answer_from_counts(*pair, language, "too-long")
        for pair, each in zip(pairs, posed, strict=True)
    ]


def answering_by_model(text: str, hypothesis: str, code: str) -> Generator[None, None, Answer | None]:
    """In steps between which it can be dropped. None for a pair that is too long. It opens no table."""
    reader = reader_of(code)
    if not (posed := _posed(text, hypothesis, reader)):
        return None
    (nats,) = yield from costs_of_alike([posed.tokens], reader.dictionary)
    return _from_model(posed, nats, reader)


def answer_from_counts(text: str, hypothesis: str, language: Language, basis: Basis) -> Answer:
    grammar, table = language.grammar, language.table
    t_words, h_words = (find_words(each, table.clitics, grammar.numerals) for each in (text, hypothesis))
    t, h = counted(t_words, h_words, table)
    sentences = PricedSentence(text, t), PricedSentence(hypothesis, h)
    t_side, h_side = Explanation(*sentences, False, grammar, None).sides()
    relation, _ = verdict.likeliest(verdict.probabilities(t_side.residual, h_side.residual, 0))
    margin = t_side.residual - h_side.residual
    return Answer(relation, margin, "lean", verdict.from_counts(relation), basis, t_side, h_side, 0.0, [])


def _posed(text: str, hypothesis: str, reader: Reader) -> Posed | None:
    t, h = reader.read(text), reader.read(hypothesis)
    if sum(len(read.tokens) for read in (*t, *h)) > MOST_TOKENS:
        return None
    if swapped := _keys(h) < _keys(t):
        text, t, hypothesis, h = hypothesis, h, text, t
    tied = ties(t, h, reader), ties(h, t, reader)
    return Posed((text, hypothesis), (t, h), tied, pair_up((t, h), tied, reader), swapped)


def _from_model(posed: Posed, nats: Singles, reader: Reader) -> Answer:
    t, h = costs = _costs(posed, nats, reader)
    conflict = math.fsum(cost.conflict for cost in (*t, *h))
    t_bits, h_bits = residual(t, h), residual(h, t)
    chances = verdict.probabilities(t_bits, h_bits, conflict, reader.dictionary.about["temperature"])
    relation, certainty = verdict.likeliest(chances)
    t_priced, h_priced = map(PricedSentence, posed.texts, costs)
    why = Explanation(t_priced, h_priced, relation == "contradiction", reader.grammar, reader.lexicon)
    evidence = *why.sides(), conflict, why.conflicts()
    found = Answer(
        relation, t_bits - h_bits, certainty, chances, "model", *evidence, verdict.alternative(chances)
    )
    return found.mirrored() if posed.swapped else found


def _costs(posed: Posed, nats: Singles, reader: Reader) -> Costs:
    t, h = posed.sides
    if _keys(t) == _keys(h):  # a sentence supplies all of itself
        t_free, h_free = (
            [Cost(read.word, tie) for read, tie in zip(*each, strict=True)]
            for each in zip(posed.sides, posed.tied, strict=True)
        )
        return t_free, h_free
    costs = priced(posed.sides, posed.tied, posed.tokens, nats)
    part_rivals(costs, posed.sides, reader.dictionary.translates)
    return costs


def _keys(sentence: list[Read]) -> list[str]:
    return [read.word.key for read in sentence]
