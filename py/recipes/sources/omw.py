"""The Open Multilingual Wordnet: other languages' words for the synsets of Princeton WordNet 3.0."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from recipes.packages import nltk_corpus
from recipes.source import Source
from recipes.sources.prose import definition
from recipes.sources.wordnet import synset_id

Naming = tuple[str, str]  # a word, and the id of a synset that it names


def _rows(corpus: str, file: str, kind: str) -> Iterator[Naming]:
    for line in (nltk_corpus(corpus) / file).read_text(encoding="utf-8").splitlines()[1:]:
        synset, found, *_, text = line.split("\t")
        # The Spanish file holds some Albanian, and GAP! stands where Italian has no word.
        if found in (kind, f"{Path(file).stem[-3:]}:{kind}") and not text.endswith("GAP!"):
            yield text.replace("_", " ").strip(), synset_id(*synset.split("-"))


def _wordnet(file: str, name: str, makers: str, licence: str) -> Source[Naming]:
    return Source(name, makers, licence, ("nltk_data",), lambda: _rows("omw-1.4", file, "lemma"))


def wiktionary_links(language: str) -> Source[Naming]:
    return Source(
        "Extended Open Multilingual Wordnet",
        "Francis Bond and Ryan Foster, from Wiktionary",
        "CC BY-SA 3.0",
        ("nltk_data",),
        lambda: _rows("extended_omw", f"wikt/wn-wikt-{language}.tab", "lemma"),
    )


def _italian_glosses() -> Iterator[str]:
    words: dict[str, list[str]] = {}
    for word, synset in ITALWORDNET.read():
        words.setdefault(synset, []).append(word)
    for gloss, synset in _rows("omw-1.4", "iwn/wn-data-ita.tab", "def"):
        yield from definition(", ".join(words.get(synset, [])), gloss)


_MCR = (
    "Multilingual Central Repository 3.0",
    "Aitor Gonzalez-Agirre, Egoitz Laparra and German Rigau",
    "CC BY 3.0",
)
_IWN = ("ItalWordNet", "Istituto di Linguistica Computazionale, CNR Pisa", "ODC-BY 1.0")
ITALWORDNET = _wordnet("iwn/wn-data-ita.tab", *_IWN)
ITALIAN_GLOSSES = Source(*_IWN, ("nltk_data",), _italian_glosses)

# French's WOLF is left out: its licence, CeCILL-C, does not combine with CC BY-SA.
WORDNETS = {
    "cat": [_wordnet("mcr/wn-data-cat.tab", *_MCR)],
    "fin": [_wordnet("fin/wn-data-fin.tab", "FinnWordNet", "Krister Lindén and Lauri Carlson", "CC BY 3.0")],
    "ita": [
        _wordnet("ita/wn-data-ita.tab", "MultiWordNet", "Fondazione Bruno Kessler", "CC BY 3.0"),
        ITALWORDNET,
    ],
    "nld": [
        _wordnet("nld/wn-data-nld.tab", "Open Dutch WordNet", "Marten Postma and others", "CC BY-SA 4.0")
    ],
    "pol": [
        replace(
            _wordnet(
                "pol/wn-data-pol.tab", "plWordNet", "Wrocław University of Technology", "WordNet licence"
            ),
            notice=lambda: nltk_corpus("omw-1.4") / "pol/LICENSE",
        )
    ],
    "por": [
        _wordnet(
            "por/wn-data-por.tab",
            "OpenWordnet-PT",
            "Valeria de Paiva and Alexandre Rademaker",
            "CC BY-SA 3.0",
        )
    ],
    "spa": [_wordnet("mcr/wn-data-spa.tab", *_MCR)],
}
