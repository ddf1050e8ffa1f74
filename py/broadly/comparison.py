"""One comparison of two sentences: what the library, the command and the page all show."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from broadly.answer.result import Answer
from broadly.language import Language, choose_language, model_id
from broadly.limits import check_sentence
from broadly.methods.aiss import Aiss, aiss
from broadly.methods.measures import DEFAULT_MEASURE, Measure, measure_named
from broadly.methods.terms import DEFAULT_TERMS, Term, check_term_kind, find_terms, known, unknown
from broadly.tables.table import Table
from broadly.version import __version__

if TYPE_CHECKING:
    from broadly.validation.validator import Validation, Validator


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

    @property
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

        return as_html(self.text, self.hypothesis, self.aiss, self.answer, self.signature)

    @property
    def signature(self) -> str:
        return self.settings.signature

    @cached_property
    def t_terms(self) -> list[Term]:
        return find_terms(self.text, self.settings.language.table, self.settings.terms)

    @cached_property
    def h_terms(self) -> list[Term]:
        return find_terms(self.hypothesis, self.settings.language.table, self.settings.terms)

    @property
    def unknown(self) -> dict[str, list[str]]:
        """The terms of each side that the table lacks, which AISs leaves out."""
        return {"t": unknown(self.t_terms), "h": unknown(self.h_terms)}

    @cached_property
    def aiss(self) -> Aiss | None:
        """None when one side has no term that the table knows."""
        return aiss(
            known(self.t_terms), known(self.h_terms), self.settings.language.table, self.settings.measure
        )

    @cached_property
    def answer(self) -> Answer:
        from broadly.answer.decision import answer  # AISs does without it

        return answer(self.text, self.hypothesis, self.settings.language)

    @cached_property
    def validation(self) -> "Validation | None":
        """None for a table that names no shipped language, since LSI then has no space."""
        from broadly.validation.validator import Validator  # the page's first answer does without it

        validator = self.settings.validator or Validator.of(self.settings.language)
        return validator(self.text, self.hypothesis) if validator else None

    def swapped(self) -> "Comparison":
        """H against T. An answer that is already known is mirrored, not computed again."""
        swapped = Comparison(self.hypothesis, self.text, self.settings)
        if "answer" in vars(self):
            vars(swapped)["answer"] = self.answer.mirrored()
        return swapped

    def to_json(self, *, pairs: bool = True, only_aiss: bool = False) -> dict[str, Any]:
        """`pairs=False` leaves out the list of term pairs, which grows with the square of the length."""
        return {
            "text": self.text,
            "hypothesis": self.hypothesis,
            **({} if only_aiss else {"answer": self.answer.to_json()}),
            "aiss": self.aiss and self.aiss.to_json(pairs=pairs),
            **({} if only_aiss else {"validation": self.validation and self.validation.to_json()}),
            "terms": {"t": known(self.t_terms), "h": known(self.h_terms)},
            "unknown": self.unknown,
            "signature": self.signature,
        }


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
