"""A language's closed word classes and habits of word order, read from its grammar.json.

docs/grammar.md describes the file. With no grammar, every word is a content word.
"""

from collections import defaultdict
from collections.abc import Mapping
from enum import StrEnum
from itertools import combinations, permutations
from typing import Any

from broadly.text import fold


class Kind(StrEnum):
    CONTENT = "content"
    DEFINITE = "definite"  # the, this
    INDEFINITE = "indefinite"  # a, any
    SOME = "some"
    QUANTITY = "quantity"  # many, most
    UNIVERSAL = "universal"  # all, every
    NONE = "none"  # no, as a determiner
    NUMBER = "number"
    BOUND = "bound"  # at least, more than
    PRONOUN = "pronoun"
    POSSESSIVE = "possessive"
    RELATIVE = "relative"
    AUXILIARY = "auxiliary"  # do, have: a content verb where no other verb follows
    COPULA = "copula"
    MODAL = "modal"  # must, will
    HEDGE = "hedge"  # may, perhaps
    NEGATION = "negation"
    WITHOUT = "without"
    PREPOSITION = "preposition"
    AND = "and"
    OR = "or"
    BUT = "but"  # always opens a clause, and adds nothing
    SUBORDINATOR = "subordinator"  # because, although
    CONDITION = "condition"  # if
    FILLER = "filler"  # there, also


# The kinds of word that say something of their own. The rest only hold a sentence together.
CLAIMS = frozenset(Kind) - {
    *(Kind.DEFINITE, Kind.INDEFINITE, Kind.SOME, Kind.RELATIVE, Kind.AUXILIARY, Kind.COPULA),
    *(Kind.AND, Kind.OR, Kind.BUT, Kind.FILLER, Kind.NEGATION, Kind.NONE, Kind.WITHOUT),
}
DETERMINERS = frozenset(
    map(Kind, ["definite", "indefinite", "some", "quantity", "universal", "none", "possessive", "number"])
)
HELPING_VERBS = frozenset([Kind.AUXILIARY, Kind.COPULA, Kind.MODAL])
CLAUSE_OPENERS = frozenset([Kind.BUT, Kind.SUBORDINATOR, Kind.CONDITION, Kind.RELATIVE])


class Grammar:
    def __init__(self, data: Mapping[str, Any]) -> None:
        self.rewrites = {
            fold_phrase(form): fold_phrase(new).split() for form, new in data.get("rewrites", {}).items()
        }
        self.numbers = {fold_phrase(form): value for form, value in data.get("numbers", {}).items()}
        # A form's kind, and the first form of its group, which stands for all of them.
        # A form keeps the first kind it is listed under, so a possessive can be grouped under its pronoun.
        self.entries: dict[str, tuple[Kind, str]] = {form: (Kind.NUMBER, form) for form in self.numbers}
        for kind, groups in data.get("classes", {}).items():
            for group in _items(groups):
                forms = group.split("|")
                for form in forms:
                    self.entries.setdefault(form, (Kind(kind), forms[0]))
        self.forms = {*self.entries, *self.rewrites}
        self.longest_entry = max((form.count(" ") + 1 for form in self.forms), default=1)

        self.implies: dict[str, set[str]] = defaultdict(set)
        for scale in data.get("scales", ()):
            for stronger, weaker in combinations(_items(scale), 2):
                self.implies[stronger].add(weaker)
        self.excludes: dict[str, set[str]] = defaultdict(set)
        for rivals in data.get("exclusive", ()):
            for one, other in permutations(_items(rivals), 2):
                self.excludes[one].add(other)

        def mapped(name: str) -> dict[str, str]:
            return {fold_phrase(form): fold_phrase(meaning) for form, meaning in data.get(name, {}).items()}

        def listed(name: str) -> tuple[str, ...]:
            return tuple(_items(data.get(name, "")))

        self.stands_for = mapped("stands_for")
        self.comparatives = mapped("comparatives")
        self.also_possessive = mapped("also_possessive")
        self.nonfactual = frozenset(listed("nonfactual"))
        self.complementary = frozenset(listed("complementary"))
        self.symmetric = frozenset(listed("symmetric"))
        self.light = frozenset(listed("light"))
        self.above_markers = frozenset(listed("above_markers"))
        self.below_markers = frozenset(listed("below_markers"))
        self.strict_bounds = frozenset(listed("strict_bounds"))
        self.passive_auxiliaries = frozenset(listed("passive_auxiliaries"))
        self.agent_markers = frozenset(listed("agent_markers"))
        self.object_markers = frozenset(listed("object_markers"))
        self.infinitive_markers = frozenset(listed("infinitive_markers"))
        self.genitives = frozenset(listed("genitives"))
        self.place_markers = frozenset(listed("place_markers"))
        self.comparison_markers = frozenset(listed("comparison_markers"))
        self.proportional = frozenset(listed("proportional"))
        self.possessor_markers = frozenset(listed("possessor_markers"))
        self.animate = listed("animate")
        self.time_markers = frozenset(listed("time_markers"))
        self._gerund_endings = listed("gerund_endings")
        self.compound_links: list[str] = data.get("compound_links", [])
        self.decimal_mark: str = data.get("decimal_mark", ".")
        self.noun_first: bool = data.get("noun_first", False)
        self.verb_last: bool = data.get("verb_last", False)
        self.negative_concord: bool = data.get("negative_concord", False)
        self.drops_subjects: bool = data.get("drops_subjects", False)
        self.capital_nouns: bool = data.get("capital_nouns", False)

    def is_gerund(self, form: str) -> bool:
        return form.endswith(self._gerund_endings)


def fold_phrase(phrase: str) -> str:
    return " ".join(map(fold, phrase.split()))


def _items(listing: str) -> list[str]:
    return [fold_phrase(item) for item in listing.split(",") if item.strip()]
