"""One comparison of two sentences: what the library, the command and the page all show."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Set
from dataclasses import dataclass
from functools import cached_property
from itertools import chain, repeat, starmap
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

from broadly.answer.result import Answer
from broadly.block import Block
from broadly.errors import InputError
from broadly.language import Language, choose_language, model_id
from broadly.limits import check_sentence
from broadly.methods.aiss import Aiss
from broadly.methods.measures import DEFAULT_MEASURE, Measure, measure_named
from broadly.methods.terms import DEFAULT_TERMS, Terms, check_term_kind
from broadly.sides import SIDES, BySide, Side
from broadly.tables.table import Table
from broadly.version import __version__

if TYPE_CHECKING:
    from broadly.validation.validator import Validation, Validator

# A pair's work is T's characters times H's, and a little for itself. AISs's arrays grow with it, and are
# quickest while they are small. A block holds some 500 pairs of short sentences, or one of long texts.
BLOCK_WORK, PAIR_WORK = 8_000_000, 12_000

Item = TypeVar("Item")


@dataclass(frozen=True)
class Settings:
    """Everything but the sentences that a result depends on."""

    language: Language
    measure: Measure
    terms: str
    validator: "Validator | None" = None  # in place of the language's own

    @classmethod
    def choose(
        cls,
        lang: str = "en",
        table: Table | str | Path | None = None,
        measure: str | Measure = DEFAULT_MEASURE,
        terms: str = DEFAULT_TERMS,
    ) -> "Settings":
        check_term_kind(terms)
        return cls(choose_language(lang, table), measure_named(measure), terms)

    @cached_property
    def signature(self) -> str:
        parts = [f"measure:{self.measure.name}", f"terms:{self.terms}", f"table:{self.language.table.id}"]
        parts += [f"model:{model_id()}"] if self.language.code else []
        parts += [self.validator.signature] if self.validator else []
        return "|".join([*parts, f"version:{__version__}"])


@dataclass(frozen=True, repr=False)
class Comparison:
    """Each method's result for a text T and a hypothesis H, computed when it is first read."""

    text: str
    hypothesis: str
    settings: Settings

    def __post_init__(self) -> None:
        check_sentence(self.text, "text")
        check_sentence(self.hypothesis, "hypothesis")

    def __repr__(self) -> str:
        return f"<Comparison of {self.text!r} and {self.hypothesis!r}: {self.signature}>"

    def _repr_html_(self) -> str:
        from broadly.notebook import as_html  # only a notebook needs it

        return as_html(
            self.text, self.hypothesis, self.aiss or self.unknown_sides, self.answer, self.signature
        )

    @property
    def signature(self) -> str:
        return self.settings.signature

    @property
    def words(self) -> tuple[list[str], list[str]]:
        sentences = self._block.sentences
        return sentences[self.text].words, sentences[self.hypothesis].words

    def terms(self, kind: str | None = None) -> tuple[Terms, Terms]:
        """T's and H's, of this kind or else that of the settings."""
        sentences, kind = self._block.sentences, kind or self.settings.terms
        return sentences[self.text].terms(kind), sentences[self.hypothesis].terms(kind)

    @property
    def unknown(self) -> BySide[list[str]]:
        """The terms of each side that the table lacks, which AISs leaves out."""
        t, h = self.terms()
        return {"t": list(t.unknown), "h": list(h.unknown)}

    @property
    def unknown_sides(self) -> list[Side]:
        """The sentences of which the table knows no term."""
        return [side for side, terms in zip(SIDES, self.terms(), strict=True) if not terms.known]

    @cached_property
    def aiss(self) -> Aiss | None:
        """None when one side has no term that the table knows."""
        return self.aiss_on(self.settings.terms)

    def aiss_on(self, terms: str, measure: Measure | None = None) -> Aiss | None:
        """AISs with terms, and perhaps a measure, other than those of the settings."""
        return self._block.aiss((self.text, self.hypothesis), terms, measure or self.settings.measure)

    @cached_property
    def answer(self) -> Answer:
        return self._block.answer((self.text, self.hypothesis))

    @cached_property
    def validation(self) -> "Validation | None":
        """None for a table that names no shipped language, since LSI then has no space."""
        from broadly.validation.validator import Validator  # the page's first answer does without it

        validator = self.settings.validator or Validator.of(self.settings.language)
        return validator(self.text, self.hypothesis) if validator else None

    def swapped(self) -> "Comparison":
        """H against T. Its results are mirrored, not computed again."""
        swapped = Comparison(self.hypothesis, self.text, self.settings)
        vars(swapped)["_block"] = self._block
        return swapped

    def to_json(self, *, pairs: bool = True, only_aiss: bool = False) -> dict[str, Any]:
        """`pairs=False` leaves out the list of term pairs, which grows with the square of the length."""
        t, h = self.terms()
        return {
            "text": self.text,
            "hypothesis": self.hypothesis,
            **({} if only_aiss else {"answer": self.answer.to_json()}),
            "aiss": self.aiss and self.aiss.to_json(pairs=pairs),
            **({} if only_aiss else {"validation": self.validation and self.validation.to_json()}),
            "terms": {"t": list(t.known), "h": list(h.known)},
            "unknown": self.unknown,
            "signature": self.signature,
        }

    @cached_property
    def _block(self) -> Block:
        """A block of one, unless `in_blocks` has put it in a larger."""
        return Block([(self.text, self.hypothesis)], self.settings.language)


def compare(
    text: str,
    hypothesis: str,
    *,
    lang: str = "en",
    table: Table | str | Path | None = None,
    measure: str | Measure = DEFAULT_MEASURE,
    terms: str = DEFAULT_TERMS,
) -> Comparison:
    """Compare two sentences on the shipped table for `lang`, or on `table` if one is given."""
    return Comparison(text, hypothesis, Settings.choose(lang, table, measure, terms))


def compare_all(
    pairs: Iterable[tuple[str, str]],
    *,
    lang: str = "en",
    table: Table | str | Path | None = None,
    measure: str | Measure = DEFAULT_MEASURE,
    terms: str = DEFAULT_TERMS,
) -> Iterator[Comparison]:
    """`compare` for each pair in turn, with the same results, but much sooner."""
    settings = Settings.choose(lang, table, measure, terms)

    def checked(number: int, pair: tuple[str, str]) -> Comparison:
        try:
            if isinstance(pair, str | Mapping | Set) or not isinstance(pair, Collection) or len(pair) != 2:
                raise InputError("Give a text and a hypothesis, as a tuple of two.")
            text, hypothesis = pair
            return Comparison(text, hypothesis, settings)
        except InputError as error:
            raise InputError(f"Pair {number:,}: {error}") from None

    return chain.from_iterable(in_blocks(starmap(checked, enumerate(pairs, 1)), lambda each: each))


def in_blocks(
    items: Iterable[Item], comparison_of: Callable[[Item], Comparison | None], work: int | None = None
) -> Iterator[list[Item]]:
    """The items in order, in lists whose comparisons are scored together. All must be of one language.

    Unless the `work` of a block is given, the first few are small, so that results begin to come at once.
    """
    budgets = repeat(work) if work else chain((BLOCK_WORK // 64, BLOCK_WORK // 8), repeat(BLOCK_WORK))

    def joined(block: list[Item]) -> list[Item]:
        if found := list(filter(None, map(comparison_of, block))):
            shared = Block([(each.text, each.hypothesis) for each in found], found[0].settings.language)
            for each in found:
                vars(each)["_block"] = shared
        return block

    block, room = [], next(budgets)
    try:
        for item in items:
            block.append(item)
            pair = comparison_of(item)
            room -= PAIR_WORK + (len(pair.text) * len(pair.hypothesis) if pair else 0)
            if room <= 0:
                yield joined(block)
                block, room = [], next(budgets)
    except InputError:
        yield joined(block)  # what came before a fault is still due
        raise
    yield joined(block)
