"""A lexicon for any language whose words can be linked to WordNet's senses."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any

from broadly.language import load_language
from broadly.language.grammar import Grammar
from broadly.language.lexicon import NOUN, RELATIONS, VERB, Sense, pack_lexicon
from broadly.text import fold, words
from recipes import inflection, linking
from recipes.inflection import Form, Parts
from recipes.recipe import LexiconRecipe
from recipes.sense_graph import sense_graph, tagged_counts
from recipes.sources import simplemma, wikdict
from recipes.verb_forms import VERB_FORMS

CORPUS = "wordnet"
LICENCE = "CC BY-SA 4.0, except that its forms and suffixes keep the terms of Simplemma's data"
LONGEST_LEMMA = 4  # words
MUCH_WEAKER = 0.6

Lemmas = dict[str, list[tuple[str, int]]]


def linked_lexicon(code: str, language: str) -> LexiconRecipe:
    """`code` is the language's two letters, and `language` its three."""
    sources = [*linking.sources(language), wikdict.translations(language), simplemma.forms(code)]
    return LexiconRecipe(partial(_build, code, language), sources, LICENCE)


def _build(code: str, language: str) -> bytes:
    graph = sense_graph(CORPUS)
    lemmas = _linked_lemmas(language, load_language(code).clitics, graph)
    # A sense without links still gives a word its part of speech, and so its forms.
    for lemma, part in sorted(set(_other_than_nouns(language))):
        if all(graph[sense].part != part for sense, _ in lemmas[lemma]):
            graph[f"{lemma}-{part}"] = Sense(part)
            lemmas[lemma].append((f"{lemma}-{part}", 0))
    parts = {lemma: {graph[sense].part for sense, _ in senses} for lemma, senses in lemmas.items()}
    listed = simplemma.forms(code).read()
    pairs = ((fold(form), fold(lemma)) for form, lemma in listed if "-" not in form)
    suffixes, forms = inflection.learn(pairs, parts)
    for spellings, _, verb in (group.partition(">") for group in VERB_FORMS.get(code, "").split()):
        forms += [(fold(form), fold(verb), VERB) for form in spellings.split(",")]
    forms += _with_particles(forms, parts, load_language(code).grammar)
    named = (sense for senses in lemmas.values() for sense, _ in senses)
    return pack_lexicon(
        _pruned(graph, named), lemmas, forms, suffixes, {"language": code, "licence": LICENCE}
    )


def _with_particles(forms: list[Form], parts: Parts, grammar: Grammar) -> list[Form]:
    """The lists lack many forms of separable verbs: if gegeten is of eten, then opgegeten is of opeten."""
    return [
        (particle + form, particle + lemma, VERB)
        for form, lemma, part in forms
        for particle in grammar.verb_particles
        if part == VERB and VERB in parts.get(particle + lemma, ())
    ]


def _linked_lemmas(language: str, elided: frozenset[str], graph: dict[str, Sense]) -> Lemmas:
    evidence: dict[str, dict[str, float]] = defaultdict(dict)
    for word, senses in linking.senses(language).items():
        lemma = words(word, elided)
        for sense in senses.keys() & graph.keys() if 0 < len(lemma) <= LONGEST_LEMMA else ():
            pooled = evidence[" ".join(lemma)]
            pooled[sense] = max(senses[sense], pooled.get(sense, 0))
    use = Counter[str]()
    for (_, sense), count in tagged_counts(CORPUS).items():
        use[sense] += count
    return defaultdict(
        list,
        {lemma: _ranked(lemma, _at_its_own_level(senses, graph), use) for lemma, senses in evidence.items()},
    )


def _at_its_own_level(evidence: dict[str, float], graph: dict[str, Sense]) -> dict[str, float]:
    """Translations are often a little too broad or too narrow, which would make "car" mean "vehicle".

    Of two senses of which one is a kind of the other, a much weaker one goes.
    """
    loose = set()
    for sense in evidence:
        for other in evidence.keys() & _above([sense], graph):
            weaker, stronger = sorted([sense, other], key=evidence.__getitem__)
            if evidence[weaker] < MUCH_WEAKER * evidence[stronger]:
                loose.add(weaker)
    return {sense: weight for sense, weight in evidence.items() if sense not in loose}


def _ranked(lemma: str, evidence: dict[str, float], use: Counter[str]) -> list[tuple[str, int]]:
    """No corpus is tagged with these senses, so a count is made of a link's evidence and English use."""
    counts = {sense: max(weight - 1, 0) ** 2 * (1 + use[sense]) ** 0.5 for sense, weight in evidence.items()}
    order = sorted(counts, key=lambda sense: (-counts[sense], -use[sense], sense))
    # A count would make an idiom of a phrase such as "small dog", which may only translate "puppy".
    return [(sense, 0 if " " in lemma else round(counts[sense])) for sense in order]


def _other_than_nouns(language: str) -> Iterator[tuple[str, str]]:
    """A word that the lexicon lacks is taken for a noun anyway, and is then free to be a compound."""
    for word, part, _ in wikdict.translations(language).read():
        if word.isalpha() and part not in ("", NOUN):
            yield fold(word), part


def _above(senses: Iterable[str], graph: dict[str, Sense]) -> set[str]:
    """These senses, and all that they are kinds or parts of."""
    reached = set()
    waiting: list[Any] = list(senses)
    while waiting:
        if (id := waiting.pop()) not in reached:
            reached.add(id)
            waiting += [*graph[id].broader, *graph[id].within]
    return reached


def _pruned(graph: dict[str, Sense], named: Iterable[str]) -> dict[str, Sense]:
    """Only the senses that a word of the language can reach."""
    kept = _above(named, graph)
    return {
        id: Sense(sense.part, *([to for to in getattr(sense, link) if to in kept] for link in RELATIONS))
        for id, sense in graph.items()
        if id in kept
    }
