"""English wordnets, in Princeton's database format."""

from collections.abc import Iterator
from dataclasses import dataclass

from recipes.packages import nltk_corpus
from recipes.source import Source

PARTS_OF_SPEECH = {"n": "noun", "v": "verb", "a": "adj", "r": "adv"}


@dataclass(frozen=True)
class Synset:
    id: str  # offset and part of speech, "02084071-n"; a satellite adjective is an "a" too
    lemmas: tuple[str, ...]
    gloss: str
    pointers: tuple[tuple[str, str], ...]  # (symbol, id)

    def related(self, *symbols: str) -> list[str]:
        """The ids that these pointers lead to: "@" is a hypernym, "@i" an instance's, "!" an antonym."""
        return list(dict.fromkeys(target for symbol, target in self.pointers if symbol in symbols))


def synsets(corpus: str) -> Iterator[Synset]:
    """Every synset of "wordnet" (Princeton's 3.0) or "wordnet2021" (Open English WordNet)."""
    for part in PARTS_OF_SPEECH.values():
        for line in _records(corpus, f"data.{part}"):
            head, _, gloss = line.partition("|")
            offset, _, pos, count, *rest = head.split()
            words, (count, *links) = rest[: 2 * int(count, 16) : 2], rest[2 * int(count, 16) :]
            yield Synset(
                synset_id(offset, pos),
                tuple(word.partition("(")[0].replace("_", " ") for word in words),
                gloss.strip(),
                tuple((links[i], synset_id(links[i + 1], links[i + 2])) for i in range(0, 4 * int(count), 4)),
            )


def senses_by_frequency(corpus: str) -> Iterator[tuple[str, list[str]]]:
    """Each lower-case lemma with its synsets of one part of speech, the most frequent first."""
    for pos, part in PARTS_OF_SPEECH.items():
        for line in _records(corpus, f"index.{part}"):
            lemma, _, count, *rest = line.split()
            yield lemma.replace("_", " "), [synset_id(offset, pos) for offset in rest[-int(count) :]]


def synset_id(offset: str, pos: str) -> str:
    return f"{offset}-{pos.replace('s', 'a')}"


def _records(corpus: str, file: str) -> list[str]:
    lines = (nltk_corpus(corpus) / file).read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line[:1].strip()]  # the licence is indented


def _glosses() -> Iterator[str]:
    return (f"{', '.join(synset.lemmas)}: {synset.gloss}" for synset in synsets("wordnet2021"))


GLOSSES = Source(
    "Open English WordNet 2021",
    "the Open English WordNet team, from Princeton University's WordNet",
    "CC BY 4.0",
    ("nltk_data",),
    _glosses,
    lambda: nltk_corpus("wordnet2021") / "LICENSE",
)
PRINCETON = Source(
    "WordNet 3.0",
    "Princeton University",
    "WordNet licence",
    ("nltk_data",),
    lambda: ((lemma, synset.id) for synset in synsets("wordnet") for lemma in synset.lemmas),
    lambda: nltk_corpus("wordnet") / "LICENSE",
)
