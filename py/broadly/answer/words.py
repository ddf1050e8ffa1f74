"""From text to words: contractions spelt out, function words classed, numbers read, compounds split."""

import math
import re
import unicodedata
from collections.abc import Collection, Iterator
from dataclasses import replace

from broadly.answer.grammar import CLAIMS, Grammar, Kind
from broadly.answer.lexicon import NOUN, Lexicon
from broadly.answer.sentence import SENTENCE_ENDS, Word
from broadly.text import tokens

_JOINERS = "-‐‑'’ʼ‘´`\"“”„«»"  # hyphens and quotation marks make no pause
SHORTEST_COMPOUND_PART, LONGEST_COMPOUND = 3, 60  # letters


def find_words(text: str, clitics: Collection[str], grammar: Grammar, lexicon: Lexicon) -> list[Word]:
    spelt_out = list(_rewritten(list(_plain_words(text, clitics, grammar)), grammar))
    words = _with_amounts(list(_classed(spelt_out, grammar)), text, grammar)
    if not any(word.kind in CLAIMS for word in words):  # "?!" or "the": nothing to go by but the text itself
        term = " ".join(word.term for word in words) or text.strip()
        return [Word(term, 0, len(text), Kind.CONTENT, term)]
    return [part for word in words for part in _compound_parts(word, grammar, lexicon)]


def _plain_words(text: str, clitics: Collection[str], grammar: Grammar) -> Iterator[Word]:
    found = tokens(text, clitics)
    # Capitals tell names only where some words go without.
    capitals_tell = not grammar.capital_nouns and any(text[token.start].islower() for token in found)
    previous_end = 0
    for term, start, end in sorted(
        [*(token[:3] for token in found), *_symbols(text)], key=lambda span: span[1]
    ):
        pause = "".join(text[previous_end:start].split()).strip(_JOINERS)
        starts_sentence = not previous_end or not SENTENCE_ENDS.isdisjoint(pause)
        capital = text[start].isupper()
        yield Word(
            term,
            start,
            end,
            Kind.CONTENT,
            term,
            pause,
            capital,
            capital and capitals_tell and not starts_sentence,
        )
        previous_end = end


def _symbols(text: str) -> Iterator[tuple[str, int, int]]:
    """Signs that say something, though the table does not count them: $5 is not €5."""
    for match in re.finditer(r"[^\w\s]", text):
        if match[0] in "%‰+#<>=" or unicodedata.category(match[0]) in ("Sc", "So"):
            yield match[0], *match.span()


def _runs(words: list[Word], known: Collection[str], longest: int) -> Iterator[Word]:
    """The words, with the longest run that is in `known` at each place joined into one."""
    first = 0
    while first < len(words):
        joined, term, last = words[first], words[first].term, first
        for index in range(first + 1, min(first + longest, len(words))):
            if words[index].pause:
                break
            term += " " + words[index].term
            if term in known:
                joined, last = replace(words[first], term=term, key=term, end=words[index].end), index
        yield joined
        first = last + 1


def _rewritten(words: list[Word], grammar: Grammar) -> Iterator[Word]:
    # A listed phrase, such as "a few", shields its words from being rewritten.
    for word in _runs(words, grammar.forms, grammar.longest_entry):
        place = "^" if word.start == words[0].start or word.opens_sentence else word.pause[-1:]
        rewritten = grammar.rewrites.get(f"{place} {word.term}") or grammar.rewrites.get(word.term)
        for index, term in enumerate(rewritten or word.term.split()):
            pause = "" if index else word.pause
            yield Word(term, word.start, word.end, Kind.CONTENT, term, pause, word.capital, word.name)


def _classed(words: list[Word], grammar: Grammar) -> Iterator[Word]:
    for word in _runs(words, grammar.entries, grammar.longest_entry):
        kind, key = grammar.entries.get(word.term, (Kind.CONTENT, word.term))
        # "May" in mid-sentence is a month, and "US" a country.
        if not (word.name and len(word.term) > 1 and kind in (Kind.HEDGE, Kind.MODAL, Kind.PRONOUN)):
            word.kind, word.key = kind, key
        yield word


def _with_amounts(words: list[Word], text: str, grammar: Grammar) -> list[Word]:
    """Give each number its amount, joining "twenty five", "two hundred" and "at least 3" into one word."""
    joined: list[Word] = []
    for word in words:
        value = grammar.numbers.get(word.term, _digits(word.term, grammar.decimal_mark))
        if value is None:
            joined.append(word)
            continue
        if re.fullmatch(r"(^|\s)[-−]", text[max(word.start - 2, 0) : word.start]):
            value, word.start = -value, word.start - 1
        word.kind, word.amount = Kind.NUMBER, (value, value)
        signed = joined and joined[-1].end == word.start and not text[joined[-1].start].isalnum()
        sign = joined.pop() if signed else None  # "more than $50" is more than 50 dollars
        if joined and not word.pause and (amount := _amount_after(joined[-1], word, value, grammar)):
            joined[-1] = replace(joined[-1], kind=Kind.NUMBER, end=word.end, amount=amount)
        else:
            joined.append(word)
        joined += [sign] if sign else []
    for word in joined:
        if word.amount:
            word.key = "{:.15g}…{:.15g}".format(*word.amount)
    return joined


def _amount_after(before: Word, word: Word, value: float, grammar: Grammar) -> tuple[float, float] | None:
    if before.kind == Kind.BOUND:
        return (math.nextafter(value, math.inf) if before.key in grammar.strict_bounds else value), math.inf
    if before.key in grammar.above_markers:
        return math.nextafter(value, math.inf), math.inf
    if before.key in grammar.below_markers:
        return -math.inf, math.nextafter(value, -math.inf)
    if before.amount is None or word.term not in grammar.numbers:
        return None
    least, most = before.amount
    if value >= 100 and least < value:
        return least * value, most * value
    return (least + value, most + value) if least >= 20 and value < least else None


def _digits(term: str, decimal_mark: str) -> float | None:
    if not re.fullmatch(r"\d[\d.,]{0,30}", term):
        return None
    grouping = "," if decimal_mark == "." else r"\."
    plain = re.sub(rf"{grouping}(?=\d{{3}}(?!\d))", "", term).replace(",", ".")
    return float(plain) if plain.count(".") < 2 else None


def _compound_parts(word: Word, grammar: Grammar, lexicon: Lexicon) -> list[Word]:
    """Kirschkuchen as Kirsche and Kuchen. The lexicon's entry for the whole, if any, is found again later."""
    term = word.term
    if word.kind != Kind.CONTENT or not grammar.compound_links or word.name or len(term) > LONGEST_COMPOUND:
        return [word]
    # A Handschuh is no Schuh: a word that the lexicon knows well is left to the lexicon.
    if any(use.attested or use.part != NOUN for use in lexicon.uses(term)):
        return [word]
    for cut in range(SHORTEST_COMPOUND_PART, len(term) - SHORTEST_COMPOUND_PART + 1):
        if NOUN in lexicon.parts(term[cut:]) and (modifier := _modifier(term[:cut], grammar, lexicon)):
            middle = word.start + cut if word.end - word.start == len(term) else None
            return [
                replace(word, term=term[:cut], key=modifier, end=middle or word.end),
                replace(word, term=term[cut:], key=term[cut:], start=middle or word.start, pause=""),
            ]
    return [word]


def _modifier(start: str, grammar: Grammar, lexicon: Lexicon) -> str | None:
    """The word that a compound starts with. A link is letters that it gained there, or after "-" lost."""
    forms = (
        start + link[1:] if link.startswith("-") else start.removesuffix(link)
        for link in grammar.compound_links
    )
    return next((form for form in forms if len(form) >= SHORTEST_COMPOUND_PART and lexicon.uses(form)), None)
