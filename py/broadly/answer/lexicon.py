"""The lexicon: from a written form to its senses, and from a sense to broader and opposite ones.

Hypernyms are followed between senses, never between words: a bank is a slope and a firm, and that
must not make a slope a firm. docs/table-format.md describes the file.
"""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from pathlib import Path
from typing import Any, NamedTuple, Self

import numpy as np

from broadly.tables.container import Container, pack, pack_integers, pack_lines, read_file

KIND, VERSION = "lexicon", 1
NOUN, VERB, ADJECTIVE, ADVERB = "n", "v", "a", "r"
RELATIONS = ("broader", "opposite", "derived", "within")
UNEXPECTED_PART = 0.05  # the weight left to senses of another part of speech than the sentence suggests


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
    attested: bool  # seen in a sense-tagged corpus


@dataclass(frozen=True, eq=False)
class Meaning:
    """What a form may mean. The likeliest sense weighs 1, and a sense passes its weight along links."""

    lemma: str
    lemmas: frozenset[str]
    senses: dict[int, float] = field(default_factory=dict)
    broader: dict[int, float] = field(default_factory=dict)
    opposite: dict[int, float] = field(default_factory=dict)
    derived: dict[int, float] = field(default_factory=dict)
    within: dict[int, float] = field(default_factory=dict)
    shade_of: dict[int, float] = field(default_factory=dict)  # an adjective's nearest broader senses
    family: frozenset[int] = frozenset()  # its senses and their nearest hypernyms, which sisters share

    @cached_property
    def own(self) -> frozenset[str | int]:
        return frozenset([*self.lemmas, *self.senses, *self.shade_of])

    @cached_property
    def reach(self) -> frozenset[str | int]:
        """Two meanings can be linked only if the `reach` of one meets the `own` of the other."""
        return self.own.union(self.broader, self.opposite, self.derived, self.within)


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
        **_Lists.pack("senses", [[number[key] for key, _ in lemmas[name]] for name in names]),
    }
    for relation in RELATIONS:
        targets = [sorted({number[key] for key in getattr(sense, relation)}) for sense in senses.values()]
        sections |= _Lists.pack(relation, targets)
    return pack(KIND, VERSION, {**about, "suffixes": [list(rule) for rule in suffixes]}, sections)


class _Lists:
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
        self._senses = _Lists(container, "senses")
        self._links = {relation: _Lists(container, relation) for relation in RELATIONS}
        self._suffixes = defaultdict(list)
        for ending, replacement, part in self.about["suffixes"]:
            self._suffixes[ending].append((replacement, part))
        self.uses = lru_cache(4096)(self._uses)
        self.parts = lru_cache(4096)(self._parts_of_speech)
        self.meaning = lru_cache(2048)(self._meaning)

    @classmethod
    def open(cls, path: Path) -> Self:
        return cls.from_bytes(read_file(path), str(path))

    @classmethod
    def from_bytes(cls, data: bytes, name: str = "The lexicon") -> Self:
        return cls(Container(data, name, KIND, VERSION))

    @classmethod
    def empty(cls) -> Self:
        """Knows no word, so each form means only itself."""
        return cls.from_bytes(pack_lexicon({}, {}, [], [], {}))

    def __bool__(self) -> bool:
        return bool(self._lemmas)

    def begins_entry(self, words: str) -> bool:
        """Whether a longer, multiword lemma starts with these words."""
        return any(_starting_with(self._lemmas, words + " "))

    def _uses(self, form: str) -> list[Use]:
        """Every sense of every lemma that `form` can be a form of."""
        listed = [tuple(line.split("\t")[1:]) for line in _starting_with(self._forms, form + "\t")]
        regular = [
            (form[:cut] + replacement, part)
            for cut in range(2, len(form))
            for replacement, part in self._suffixes.get(form[cut:], ())
        ]
        candidates = dict.fromkeys([(form, ""), *listed, *regular])
        uses = (
            use for lemma, part in candidates for use in self._lemma_uses(lemma) if part in ("", use.part)
        )
        return list(dict.fromkeys(uses))

    def _parts_of_speech(self, form: str) -> dict[str, float]:
        """The share of each part of speech among the form's uses."""
        weights: dict[str, float] = defaultdict(float)
        for use in self.uses(form):
            weights[use.part] += use.weight**2
        return {part: weight / sum(weights.values()) for part, weight in weights.items()}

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
            yield Use(lemma, sense, part, count**0.5 + 1 / ranks[part] ** 0.5, count > 0)

    def _meaning(self, form: str, part: str = "") -> Meaning:
        weighted = [
            (use, use.weight * (1 if part in ("", use.part) else UNEXPECTED_PART)) for use in self.uses(form)
        ]
        if not weighted:
            return Meaning(form, frozenset([form]))
        weighted.sort(key=lambda pair: pair[1])  # so that the heaviest is the one that a dict keeps
        likeliest, most = weighted[-1]
        senses = {use.sense: weight / most for use, weight in weighted}
        broader = self._closure("broader", senses)
        likely = [(use, weight) for use, weight in weighted if weight / most > 2 * UNEXPECTED_PART]
        participle_of = [use.lemma for use, _ in weighted if part == ADJECTIVE and use.part == VERB]
        nearest = self._step("broader", {use.sense: 1 for use, _ in likely})
        # What is huge is large, and so not small. Nouns inherit no opposites.
        qualities = {sense: weight for sense, weight in nearest.items() if self._parts[sense] != NOUN}
        return Meaning(
            lemma=likeliest.lemma,
            lemmas=frozenset([form, *(use.lemma for use, _ in likely), *participle_of]),
            senses=senses,
            broader=broader,
            opposite=self._step("opposite", {sense: broader[sense] for sense in qualities} | senses),
            derived=self._step("derived", senses),
            within=self._closure("within", senses),
            shade_of={sense: broader[sense] for sense in nearest if self._parts[sense] == ADJECTIVE},
            family=frozenset([*nearest, *self._step("broader", nearest)]),
        )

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
