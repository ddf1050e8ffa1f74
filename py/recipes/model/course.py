"""What the network is taught, epoch by epoch."""

import random
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from pathlib import Path

from broadly.language import shipped_languages
from broadly.text import words
from recipes.model import nouns
from recipes.model.pairs import Group, Pair, patterned, public, written
from recipes.model.teacher import with_doubts
from recipes.model.training import Epoch
from recipes.model.translations import glossary

HELD_OUT = 25  # one group in this many is kept back, to calibrate on
# Pairs drawn afresh for each epoch.
PUBLIC = {"mnli": 10_000, "wanli": 7_000, "snli": 1_200, "snli-counterfactual": 600, "help": 1_500}
DISTILLED = ("mnli", "wanli")  # with labels that the base softens
PATTERNED = {"en": 7_000}
PATTERNED_ELSEWHERE = 1_800
# After the first epoch, which has them all, this share of the written groups; and every one of those that
# were written where an earlier model erred.
REPEATED, HARD = 0.3, ("pairs-3b", "pairs-4")
SINGLE_WORDS, UNRELATED = 800, 80
# Each epoch's first and last rate, and the share of the feed-forward units that is pruned before it.
SCHEDULE = [
    (1.3e-4, 0.9e-4, 0),
    (0.9e-4, 0.45e-4, 0),
    (0.45e-4, 0, 0),
    (0.7e-4, 0.35e-4, 0.3),
    (0.35e-4, 0, 0),
    (0.35e-4, 0, 0),
]


def own_pairs(code: str) -> tuple[list[Group], list[Group]]:
    """Those to train on, and those held out. Later files leave the split of earlier ones as it is."""
    groups = written(code)
    return [group for n, group in enumerate(groups) if n % HELD_OUT], groups[::HELD_OUT]


def english_in_use() -> Counter[str]:
    sentences = {side for group in written("en") for pair in group.pairs for side in pair[1:3]}
    glosses = (
        sense for code in shipped_languages() for senses in glossary(code).values() for sense in senses
    )
    return Counter(word for text in (*sentences, *glosses) for word in words(text))


def epochs(material: Path, exams: Path, is_known: Callable[[str], bool]) -> list[Epoch]:
    """No pair that stands in a file under `exams` is taught, in either order."""
    examined = set(_examined(exams))
    kinds = nouns.kinds(is_known)
    pools = {name: public(material / "public", name) for name in PUBLIC}

    def pairs(share: float, chance: random.Random) -> list[Pair]:
        found = []
        for name, count in PUBLIC.items():
            sample = chance.sample(pools[name], count)
            found += with_doubts(sample) if name in DISTILLED else sample
        found += nouns.single_words(kinds, SINGLE_WORDS, chance)
        for code in shipped_languages():
            groups = own_pairs(code)[0]
            drawn = (group for group in groups if group.file.startswith(HARD) or chance.random() < share)
            found += [pair for group in drawn for pair in group.pairs]
            found += patterned(code, PATTERNED.get(code, PATTERNED_ELSEWHERE), chance, kinds)
            found += _unrelated(groups, chance)
        return [pair for pair in found if _sides(pair[1:3]) not in examined]

    return [
        Epoch(partial(pairs, REPEATED if n else 1), (first, last), n == len(SCHEDULE) - 1, pruned)
        for n, (first, last, pruned) in enumerate(SCHEDULE)
    ]


def _unrelated(groups: Sequence[Group], chance: random.Random) -> Iterator[Pair]:
    for _ in range(UNRELATED):
        one, other = (chance.choice(group.pairs) for group in chance.sample(groups, 2))
        yield one._replace(hypothesis=other.text, allowed="N")


def _examined(folder: Path) -> Iterator[frozenset[str]]:
    for path in folder.glob("*/*.tsv"):
        yield from (_sides(line.split("\t")[1:3]) for line in path.read_text(encoding="utf-8").splitlines())


def _sides(sentences: Iterable[str]) -> frozenset[str]:
    return frozenset(" ".join(words(sentence)) for sentence in sentences)
