"""Boil a list of inflected forms down to suffix rules, and the forms that the rules miss."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping

from broadly.language.lexicon import NOUN, VERB

Rule = tuple[str, str, str]  # a form's ending, its lemma's ending, and the part of speech
Form = tuple[str, str, str]  # a form, its lemma, and the part of speech
Support = Counter[Rule]  # the number of forms that follow each rule
Parts = Mapping[str, set[str]]  # each lemma's parts of speech

SHORTEST_STEM = 2  # letters, as the lexicon requires
FEMININE_ENDINGS = ("a", "ã", "e", "in", "iz")
LEAST_SUPPORT = 15
LEAST_PRECISION = 0.85


def learn(pairs: Iterable[tuple[str, str]], parts: Parts) -> tuple[list[Rule], list[Form]]:
    """The rules, and the forms that need listing, from (form, lemma) pairs."""
    lemmas_of = defaultdict(set)
    for form, lemma in pairs:
        if lemma in parts and form != lemma:
            lemmas_of[form].add(lemma)
    # Only a lemma with one part of speech shows what an ending belongs to.
    support = Counter(
        (*_endings(form, lemma), min(parts[lemma]))
        for form, lemmas in lemmas_of.items()
        for lemma in lemmas
        if len(parts[lemma]) == 1
    )
    listed = {
        (form, lemma, part)
        for form, lemmas in lemmas_of.items()
        for lemma in lemmas
        for part in _likely_parts(_endings(form, lemma), parts[lemma], support)
    }
    forms = set(_with_genders_apart(listed, parts, support))
    rules = _precise([rule for rule, count in support.items() if count >= LEAST_SUPPORT], forms, parts)
    return sorted(rules), sorted(
        form for form in forms if not any(rule in rules for rule in _rules_for(*form))
    )


def _with_genders_apart(forms: set[Form], parts: Parts, support: Support) -> Iterator[Form]:
    """The lists file menina and meninas under menino. A feminine with senses of its own takes its forms."""
    feminines = defaultdict(list)
    for form, lemma, part in sorted(forms):
        if part == NOUN and NOUN in parts.get(form, ()) and form.endswith(FEMININE_ENDINGS):
            feminines[lemma].append(form)
    for form, lemma, part in forms:
        rivals = feminines.get(lemma, []) if part == NOUN else []
        if form not in rivals:
            yield form, max([lemma, *rivals], key=lambda noun: support[*_endings(form, noun), NOUN]), part


def _endings(form: str, lemma: str) -> tuple[str, str]:
    """What differs at the two ends. A form's ending is never empty, since rules are looked up by it."""
    stem = min(len(form) - 1, len(lemma))
    while form[:stem] != lemma[:stem]:
        stem -= 1
    return form[stem:], lemma[stem:]


def _likely_parts(endings: tuple[str, str], parts: set[str], support: Support) -> set[str]:
    most = max(support[*endings, part] for part in parts)
    if not most:
        return parts & {VERB} or parts  # verbs are the most irregular
    return {part for part in parts if support[*endings, part] >= min(most, LEAST_SUPPORT / 5)}


def _rules_for(form: str, lemma: str, part: str) -> Iterator[Rule]:
    ending, replacement = _endings(form, lemma)
    if len(form) - len(ending) >= SHORTEST_STEM:
        yield ending, replacement, part


def _precise(candidates: list[Rule], forms: set[Form], parts: Parts) -> set[Rule]:
    """The rules that seldom lead a known word to a lemma that is not its own: casa is no form of caso."""
    by_ending = defaultdict(list)
    for ending, replacement, part in candidates:
        by_ending[ending].append((replacement, part))
    known = {(form, part) for form, _, part in forms} | {
        (lemma, part) for lemma in parts for part in parts[lemma]
    }
    right, applied = Counter[Rule](), Counter[Rule]()
    for word, its_part in known:
        for cut in range(SHORTEST_STEM, len(word)):
            for replacement, part in by_ending.get(word[cut:], ()):
                if part == its_part and part in parts.get(lemma := word[:cut] + replacement, ()):
                    applied[word[cut:], replacement, part] += 1
                    right[word[cut:], replacement, part] += (word, lemma, part) in forms
    return {rule for rule, count in applied.items() if right[rule] >= LEAST_PRECISION * count}
