"""The lexicon: from a written form to its senses, and from a sense to broader and opposite ones.

Hypernyms are followed between senses, never between words: a bank is a slope and a firm, and that
must not make a slope a firm. docs/formats.md describes the file.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from broadly.tables.container import Container, pack, pack_integers, pack_lines, read_file

KIND, VERSION = "lexicon", 1
NOUN, VERB, ADJECTIVE = "n", "v", "a"
RELATIONS = ("broader", "opposite", "derived", "within")
LIKELY_LEMMA = 0.1  # the least weight of a lemma that a form counts as a form of


class Sense(NamedTuple):
    """A sense as a recipe gives it. The links are keys of other senses."""

    part: str
    broader: Sequence[Hashable] = ()  # tulip: flower; snore: sleep; huge: large
    opposite: Sequence[Hashable] = ()
    derived: Sequence[Hashable] = ()  # the same idea in another part of speech; grassy: grass
    within: Sequence[Hashable] = ()  # Paris: France


class Use(NamedTuple):
    lemma: str
    sense: int
    part: str
    weight: float


@dataclass(frozen=True, eq=False)
class Senses:
    """What a form may mean. The likeliest sense weighs 1, and a sense passes its weight along links."""

    lemmas: frozenset[str]
    senses: dict[int, float] = field(default_factory=dict)
    broader: dict[int, float] = field(default_factory=dict)
    opposite: dict[int, float] = field(default_factory=dict)
    derived: dict[int, float] = field(default_factory=dict)
    within: dict[int, float] = field(default_factory=dict)

    @cached_property
    def reach(self) -> frozenset[int]:
        """Two meanings are linked only if the `reach` of one meets the `senses` of the other."""
        return frozenset(self.senses).union(self.broader, self.opposite, self.derived, self.within)


def pack_lexicon(
    senses: Mapping[Any, Sense],
    lemmas: Mapping[str, Sequence[tuple[Any, int]]],
    forms: Iterable[tuple[str, str, str]],
    suffixes: Iterable[tuple[str, str, str]],
    about: Mapping[str, Any],
) -> bytes:
    """A lexicon file. All words must be folded as `broadly.text.words` does, and joined by spaces.

    `lemmas` gives each lemma's senses, likeliest first, each with its count in a tagged corpus (or 0).
    `forms` holds (form, lemma, part of speech), and `suffixes` holds (ending, the lemma's ending, part).
    """
    number = {key: index for index, key in enumerate(senses)}
    names = sorted(lemmas)
    sections = {
        "lemmas": pack_lines(names),
        "forms": pack_lines(sorted({"\t".join(form) for form in forms})),
        "parts": "".join(sense.part for sense in senses.values()).encode(),
        "counts": pack_integers([count for name in names for _, count in lemmas[name]]),
        **_RaggedArray.pack("senses", [[number[key] for key, _ in lemmas[name]] for name in names]),
    }
    for relation in RELATIONS:
        targets = [sorted({number[key] for key in getattr(sense, relation)}) for sense in senses.values()]
        sections |= _RaggedArray.pack(relation, targets)
    return pack(KIND, VERSION, {**about, "suffixes": [list(rule) for rule in suffixes]}, sections)


class _RaggedArray:
    """A list of numbers for each index."""

    def __init__(self, container: Container, name: str) -> None:
        self._ends = np.cumsum(container.integers(f"{name}/lengths"), dtype=np.int32)
        self._values = container.integers(name)

    @staticmethod
    def pack(name: str, lists: list[list[int]]) -> dict[str, bytes]:
        values = [value for values in lists for value in values]
        return {
            f"{name}/lengths": pack_integers([len(values) for values in lists]),
            name: pack_integers(values),
        }

    def place(self, index: int) -> slice:
        return slice(self._ends.item(index - 1) if index else 0, self._ends.item(index))

    def places_of(self, value: int) -> NDArray[np.intp]:
        return np.flatnonzero(self._values == value)

    def owner(self, place: int) -> int:
        return int(np.searchsorted(self._ends, place, side="right"))

    def __getitem__(self, index: int) -> list[int]:
        return self._values[self.place(index)].tolist()  # type: ignore[no-any-return]


class Lexicon:
    def __init__(self, container: Container) -> None:
        self.about = container.about
        self.size = container.size
        self._lemmas = container.lines("lemmas")
        self._forms = container.lines("forms")
        self._parts = container.section("parts").decode()
        self._counts = container.integers("counts")
        self._senses = _RaggedArray(container, "senses")
        self._links = {relation: _RaggedArray(container, relation) for relation in RELATIONS}
        self._suffixes = defaultdict(list)
        for ending, replacement, part in self.about["suffixes"]:
            self._suffixes[ending].append((replacement, part))
        self.uses = lru_cache(4096)(self._uses)
        self.as_verb = lru_cache(1024)(self._as_verb)
        self.meaning = lru_cache(2048)(self._meaning)

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls.from_bytes(read_file(path), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "The lexicon") -> Self:
        return cls(Container(data, name, KIND, VERSION))

    def stems(self, form: str) -> list[str]:
        """What `form` may be inflected from, likeliest first, whether or not the lexicon holds it."""
        held = [use.lemma for use in sorted(self.uses(form), key=lambda use: -use.weight)]
        return list(dict.fromkeys([*held, *(lemma for lemma, _ in self._inflected_from(form))]))

    def chain(self, narrower: str, broader: str, relation: str = "broader") -> list[str]:
        """The lemmas on the strongest, shortest way up from one form to another: poodle, dog, animal."""
        low, high = self.meaning(narrower).senses, self.meaning(broader).senses
        paths, arrived = [[sense] for sense in low], []
        while paths:
            paths = [
                [*path, up] for path in paths for up in self._links[relation][path[-1]] if up not in path
            ]
            arrived += [path for path in paths if path[-1] in high]
        if not arrived:
            return []
        first, *between, last = max(arrived, key=lambda path: low[path[0]] * high[path[-1]])
        ends = [
            next(use.lemma for use in self.uses(form) if use.sense == sense)
            for form, sense in ((narrower, first), (broader, last))
        ]
        return list(dict.fromkeys([ends[0], *filter(None, map(self._name, between)), ends[1]]))

    def _name(self, sense: int) -> str | None:
        """The lemma that is used most for this sense."""
        places = self._senses.places_of(sense)
        return (
            self._lemmas[self._senses.owner(places[self._counts[places].argmax()])] if len(places) else None
        )

    def _inflected_from(self, form: str) -> list[tuple[str, str]]:
        listed = [line.split("\t") for line in _starting_with(self._forms, form + "\t")]
        regular = [
            (form[:cut] + replacement, part)
            for cut in range(2, len(form))
            for replacement, part in self._suffixes.get(form[cut:], ())
        ]
        return [*((lemma, part) for _, lemma, part in listed), *regular]

    def _uses(self, form: str) -> list[Use]:
        """Every sense of every lemma that `form` can be a form of."""
        form = form.replace("-", " ")  # lemmas are stored as their words
        candidates = dict.fromkeys([(form, ""), *self._inflected_from(form)])
        uses = (
            use for lemma, part in candidates for use in self._lemma_uses(lemma) if part in ("", use.part)
        )
        return list(dict.fromkeys(uses))

    def _lemma_uses(self, lemma: str) -> Iterator[Use]:
        index = bisect_left(self._lemmas, lemma)
        if self._lemmas[index : index + 1] != [lemma]:
            return
        ranks: dict[str, int] = defaultdict(int)
        for sense, count in zip(
            self._senses[index], self._counts[self._senses.place(index)].tolist(), strict=True
        ):
            part = self._parts[sense]
            ranks[part] += 1
            # Tagged corpora are small and lopsided: flatten their counts, and let rank fill their gaps.
            yield Use(lemma, sense, part, count**0.5 + 1 / ranks[part] ** 0.5)

    def _meaning(self, form: str) -> Senses:
        uses = sorted(self.uses(form), key=lambda use: use.weight)  # a dict then keeps the heaviest
        most = uses[-1].weight if uses else 1
        senses = {use.sense: use.weight / most for use in uses}
        return Senses(
            lemmas=frozenset([form, *(use.lemma for use in uses if use.weight / most > LIKELY_LEMMA)]),
            senses=senses,
            broader=self._closure("broader", senses),
            opposite=self._step("opposite", senses),
            derived=self._step("derived", senses),
            within=self._closure("within", senses),
        )

    def _as_verb(self, form: str) -> Senses:
        """Only the verbs that it is a form of, with none of their senses."""
        return Senses(frozenset(use.lemma for use in self.uses(form) if use.part == VERB))

    def _step(self, relation: str, senses: Mapping[int, float]) -> dict[int, float]:
        reached: dict[int, float] = {}
        for sense, weight in senses.items():
            for target in self._links[relation][sense]:
                reached[target] = max(weight, reached.get(target, 0))
        return reached

    def _closure(self, relation: str, senses: Mapping[int, float]) -> dict[int, float]:
        reached: dict[int, float] = {}
        while senses:
            step = self._step(relation, senses)
            senses = {sense: weight for sense, weight in step.items() if weight > reached.get(sense, 0)}
            reached |= senses
        return reached


def _starting_with(lines: list[str], prefix: str) -> Iterator[str]:
    for index in range(bisect_left(lines, prefix), len(lines)):
        if not lines[index].startswith(prefix):
            return
        yield lines[index]
