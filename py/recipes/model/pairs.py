"""The pairs that the model learns from. training/README.md describes the project's own."""

import gzip
import random
import re
import string
from collections.abc import Callable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from broadly.errors import InputError

OWN = Path(__file__).resolve().parents[3] / "training"
LETTERS = "FBECN"  # the relations, in the order of `Relation`
# A three-way label allows several relations.
ALLOWED = {"entailment": "FE", "neutral": "BN", "contradiction": "C", "non-entailment": "BCN"}
SLOT = re.compile(r"\{([a-zA-Z]+)(\d?)\[(\d+)\]\}")

Fields = Sequence[str]
Draw = Callable[[random.Random], Fields]


class Pair(NamedTuple):
    language: str
    text: str
    hypothesis: str
    allowed: str  # letters
    doubts: tuple[
        tuple[str, float], ...
    ] = ()  # other letters, each with the share of the label that it takes

    def swapped(self) -> "Pair":
        mirror = str.maketrans("FB", "BF")
        doubts = tuple((letters.translate(mirror), share) for letters, share in self.doubts)
        return Pair(self.language, self.hypothesis, self.text, self.allowed.translate(mirror), doubts)


class Group(NamedTuple):
    file: str
    pairs: list[Pair]


def written(code: str) -> list[Group]:
    return [group for path in sorted((OWN / code).glob("pairs*.txt")) for group in _read(path, code, {})]


def patterned(code: str, count: int, chance: random.Random, nouns: Sequence[Fields] = ()) -> Iterator[Pair]:
    """`nouns` fills the slot of that name: a noun, its hypernym, and their plurals."""
    slots: dict[str, Draw] = {"n": _numbers, "odd": _nonsense, "noun": lambda chance: chance.choice(nouns)}
    groups = []
    for path in sorted((OWN / code).glob("patterns*.txt")):
        own = dict(slots)
        groups += [(group, own) for group in _read(path, code, own)]
    for group, own in chance.choices(groups, k=count):
        pair, drawn = chance.choice(group.pairs), dict[tuple[str, str], Fields]()
        text, hypothesis = (_filled(side, own, drawn, chance) for side in (pair.text, pair.hypothesis))
        if code == "en":
            text, hypothesis = (
                re.sub(r"\b([Aa]) (?=[aeio]|u[^nst])", r"\1n ", side) for side in (text, hypothesis)
            )
        yield pair._replace(text=text, hypothesis=hypothesis)


def public(folder: Path, name: str) -> list[Pair]:
    # SNLI calls two unrelated scenes a contradiction.
    allowed = ALLOWED | ({"contradiction": "CN"} if name.startswith("snli") else {})
    with gzip.open(folder / f"{name}.tsv.gz", "rt", encoding="utf-8") as lines:
        rows = [line.rstrip("\n").split("\t") for line in lines]
    if name == "help":
        # Its swaps of words are too noisy. Where it adds a phrase, one side is strictly the stronger.
        allowed = {"entailment": "F", "non-entailment": "BN"}
        rows = [row for row in rows if _adds_a_phrase(*row[:2])]
    pairs = [
        Pair("en", t, h, allowed[label])
        for t, h, label in rows
        if label in allowed and t.strip() and h.strip()
    ]
    # A much shorter consequence is no paraphrase.
    return [p._replace(allowed="F") if p.allowed == "FE" and _says_much_less(p) else p for p in pairs]


def _says_much_less(pair: Pair) -> bool:
    return 3 * len(pair.hypothesis) < 2 * len(pair.text)


def _adds_a_phrase(one: str, other: str) -> bool:
    shorter, longer = sorted((set(one.split()), set(other.split())), key=len)
    return shorter < longer and one[-1] == other[-1] == "."  # many others are cut off mid-sentence


def _read(path: Path, code: str, slots: dict[str, Draw]) -> list[Group]:
    groups: list[Group] = []
    for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1):
        mark, _, rest = line.strip().partition(" ")
        if mark.startswith("@"):
            options = [option.split("/") for option in rest.split("|")]
            slots[mark[1:]] = lambda chance, options=options: chance.choice(options)  # type: ignore[misc]
        elif mark.startswith("#"):
            groups.append(Group(path.stem, []))
            text = rest
        elif mark in tuple(LETTERS) and rest and groups:
            groups[-1].pairs.append(Pair(code, text, rest, mark))
        elif mark:
            raise InputError(f"{path}, line {number}: expected #kind, @slot or one of {LETTERS}.")
    return [group for group in groups if group.pairs]


def _filled(
    pattern: str, slots: Mapping[str, Draw], drawn: dict[tuple[str, str], Fields], chance: random.Random
) -> str:
    def fill(slot: re.Match[str]) -> str:
        name, copy, field = slot.groups()
        while (name, copy) not in drawn:
            if (fields := slots[name](chance)) not in drawn.values() or chance.random() < 1e-3:
                drawn[name, copy] = fields
        return drawn[name, copy][int(field)]

    return SLOT.sub(fill, pattern)


def _numbers(chance: random.Random) -> Fields:
    return [str(n) for n in sorted(chance.sample(range(2, chance.choice([10, 13, 30, 100, 1000])), 3))]


def _nonsense(chance: random.Random) -> Fields:
    """Three made-up words, often alike enough to be mistaken for one another."""
    consonants = [*"bdfgklmnprstvz", "bl", "fl", "gr", "sn", "tr"]

    def word() -> str:
        syllables = (chance.choice(consonants) + chance.choice("aeiou") for _ in range(chance.randint(1, 3)))
        return "".join(syllables) + chance.choice(["rp", "x", "g", "ck", "n", "sh", "t", "ble", "nk", "zz"])

    made = [word()]
    while len(made) < 3:
        place = chance.randrange(len(made[0]))
        alike = made[0][:place] + chance.choice(string.ascii_lowercase) + made[0][place + 1 :]
        made = list(dict.fromkeys([*made, alike if chance.random() < 0.25 else word()]))
    return made
