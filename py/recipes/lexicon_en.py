"""The English lexicon, from Open English WordNet."""

from collections.abc import Iterator

from broadly.language.lexicon import ADJECTIVE, NOUN, VERB, pack_lexicon
from broadly.text import words
from recipes.packages import nltk_corpus
from recipes.sense_graph import nicknames, sense_graph, tagged_counts
from recipes.sources import wordnet

CORPUS = "wordnet2021"
CLITICS = ("'s",)
SUFFIXES = {
    NOUN: "s> ses>s xes>x zes>z ches>ch shes>sh oes>o men>man ies>y",
    VERB: "s> ies>y ses>s xes>x zes>z ches>ch shes>sh oes>o ed>e ed> ied>y ing>e ing>",
    ADJECTIVE: "er> est> er>e est>e ier>y iest>y",
}
# Plurals that WordNet lists only as words of their own.
MORE_FORMS = [("people", "person", NOUN), ("men", "man", NOUN)]


def build() -> bytes:
    counts, figurative = tagged_counts(CORPUS), nicknames(CORPUS)
    lemmas: dict[str, dict[str, int]] = {}
    for lemma, ids in wordnet.senses_by_frequency(CORPUS):
        # Spellings that fold to one, such as "ice-cream" and "ice cream", pool their senses.
        senses = lemmas.setdefault(_folded(lemma), {})
        senses |= {
            id: counts.get((lemma, id), 0) for id in ids if id not in senses and (lemma, id) not in figurative
        }
    ranked = {
        lemma: sorted(senses.items(), key=lambda sense: -sense[1])
        for lemma, senses in lemmas.items()
        if lemma
    }
    rules = ((rule.partition(">"), part) for part, rules in SUFFIXES.items() for rule in rules.split())
    suffixes = [(ending, replacement, part) for (ending, _, replacement), part in rules]
    about = {"language": "en", "licence": wordnet.GLOSSES.licence}
    return pack_lexicon(sense_graph(CORPUS), ranked, [*_irregular_forms(), *MORE_FORMS], suffixes, about)


def _irregular_forms() -> Iterator[tuple[str, str, str]]:
    for part, name in wordnet.PARTS_OF_SPEECH.items():
        for line in (nltk_corpus(CORPUS) / f"{name}.exc").read_text(encoding="utf-8").splitlines():
            form, *lemmas = map(_folded, line.split())
            yield from ((form, lemma, part) for lemma in lemmas)


def _folded(lemma: str) -> str:
    return " ".join(words(lemma.replace("_", " "), CLITICS))
