"""Attach a language's words to the senses of Princeton WordNet 3.0.

Open wordnets are small, list senses in no order, and for French and German hardly exist. So dictionaries
vote too: if a word's Finnish, Polish and Spanish translations all name one synset, the word names it.
"""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from typing import Any

from recipes.source import Source
from recipes.sources import omw, wikdict, wordnet

PIVOTS = ("cat", "deu", "eng", "fin", "fra", "ita", "nld", "pol", "por", "spa")
# A wordnet's own listing counts 1, and so does a translation that has no other sense.
ENOUGH_EVIDENCE = 1.0
LEAST_EVIDENCE = 0.5  # accepted only where the word has nothing much better
SHARE_OF_BEST = 1 / 3


@cache
def senses(language: str) -> dict[str, dict[str, float]]:
    """Each word with the ids of its synsets, and the evidence for each."""
    found = {}
    for word, evidence in sorted(_evidence(language).items()):
        best: dict[str, float] = defaultdict(float)
        for synset, weight in evidence.items():
            best[synset[-1]] = max(best[synset[-1]], weight)
        enough = min(ENOUGH_EVIDENCE, max(LEAST_EVIDENCE, 2 * SHARE_OF_BEST * max(best.values())))
        kept = [s for s, weight in evidence.items() if weight >= max(enough, SHARE_OF_BEST * best[s[-1]])]
        if kept:
            found[word] = {synset: evidence[synset] for synset in sorted(kept)}
    return found


def _evidence(language: str) -> dict[str, dict[str, float]]:
    evidence: dict[str, dict[str, float]] = defaultdict(lambda: defaultdict(float))
    for source in _wordnets(language):
        for word, synset in dict.fromkeys((word.lower(), synset) for word, synset in source.read()):
            evidence[word][synset] += 1
    for pivot in PIVOTS:
        for (word, synset), vote in _votes(language, pivot).items():
            evidence[word][synset] += vote
    return evidence


def _votes(language: str, pivot: str) -> dict[tuple[str, str], float]:
    """One vote at most for each word and synset; a translation with many senses says less about each."""
    votes: dict[tuple[str, str], float] = defaultdict(float)
    for word, pos, translation in wikdict.translations(language, pivot).read():
        synsets = [s for s in _listed(pivot).get(translation.lower(), ()) if s[-1] == pos]
        for synset in synsets:
            votes[word.lower(), synset] = max(votes[word.lower(), synset], len(synsets) ** -0.5)
    return votes


@cache
def _listed(language: str) -> dict[str, set[str]]:
    listed = defaultdict(set)
    for source in _wordnets(language):
        for word, synset in source.read():
            listed[word.lower()].add(synset)
    return listed


def _wordnets(language: str) -> list[Source[omw.Naming]]:
    if language == "eng":
        return [wordnet.PRINCETON]
    return [*omw.WORDNETS.get(language, []), omw.wiktionary_links(language)]


def sense_documents(language: str, forms: Source[tuple[str, str]] | None = None) -> Source[str]:
    """Each sense as a document, its words beside its hypernym's: a definition, where there are few.

    With `forms`, a word is written out in all its inflections, for a language with too little open prose.
    """

    def read() -> Iterator[str]:
        inflections = defaultdict(list)
        for form, lemma in forms.read() if forms else ():
            if form != lemma and form.islower() and "-" not in form:
                inflections[lemma].append(form)
        words: dict[str, list[str]] = defaultdict(list)
        for word, synsets in senses(language).items():
            for synset in synsets:
                words[synset] += [word, *inflections[word]]
        broader = {synset.id: synset.related("@", "@i") for synset in wordnet.synsets("wordnet")}

        def nearest_broader_words(synset: str) -> list[str]:
            return [w for above in broader[synset] for w in words.get(above) or nearest_broader_words(above)]

        for synset in sorted(words.keys() & broader.keys()):
            yield ", ".join(words[synset] + nearest_broader_words(synset))

    name = f"Wordnet senses, inflected by {forms.name}" if forms else "Wordnet senses"
    return Source(name, "the makers of the lexicon's sources", "CC BY-SA 4.0", (), read)


def sources(language: str) -> list[Source[Any]]:
    """All that `senses` draws on."""
    pivots = [pivot for pivot in PIVOTS if wikdict.dictionaries(language, pivot)]
    wordnets = [source for code in (language, *pivots) for source in _wordnets(code)]
    return [wordnet.PRINCETON, *wordnets, *(wikdict.translations(language, pivot) for pivot in pivots)]
