"""Pairs of sentences that are scored together. A method runs on all of them when one first asks for it."""

from collections.abc import Iterable
from functools import cached_property

from broadly.answer.result import Answer
from broadly.language import Language
from broadly.methods.aiss import Aiss, AissBlock
from broadly.methods.measures import Measure
from broadly.methods.terms import Sentence

Texts = tuple[str, str]


class Block:
    """It also serves each of its pairs the other way round, by mirroring the result."""

    def __init__(self, pairs: Iterable[Texts], language: Language) -> None:
        self._pairs, self._language = list(dict.fromkeys(pairs)), language
        self._counted: dict[str, tuple[AissBlock, dict[Texts, int]]] = {}

    @cached_property
    def sentences(self) -> dict[str, Sentence]:
        texts = {text for pair in self._pairs for text in pair}
        return {text: Sentence(text, self._language.table) for text in texts}

    def aiss(self, pair: Texts, terms: str, measure: Measure) -> Aiss | None:
        """None when one side has no term that the table knows."""
        if terms not in self._counted:
            self._counted[terms] = self._count(terms)
        block, places = self._counted[terms]
        if pair in places:
            return block.result(places[pair], measure)
        return block.result(places[pair[::-1]], measure, mirrored=True) if pair[::-1] in places else None

    def answer(self, pair: Texts) -> Answer:
        return self._answers[pair] if pair in self._answers else self._answers[pair[::-1]].mirrored()

    def _count(self, terms: str) -> tuple[AissBlock, dict[Texts, int]]:
        known = {text: sentence.terms(terms).known for text, sentence in self.sentences.items()}
        scored = [(t, h) for t, h in self._pairs if known[t] and known[h]]
        block = AissBlock.of([(known[t], known[h]) for t, h in scored], self._language.table)
        return block, {pair: place for place, pair in enumerate(scored)}

    @cached_property
    def _answers(self) -> dict[Texts, Answer]:
        from broadly.answer.decision import answers  # AISs does without it

        return dict(zip(self._pairs, answers(self._pairs, self._language), strict=True))
