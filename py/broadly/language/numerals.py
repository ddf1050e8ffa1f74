"""Numbers in running text, each in one written form: 1 000, 1,000.0 and "one thousand" are all 1000."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from decimal import Decimal
from typing import NamedTuple

from broadly.text import fold, unaccented

LONGEST_NUMBER_WORD = 80  # letters: German writes every number under a million as one word
MOST_NUMBER_WORDS = 24

_DIGITS = re.compile(
    r"""(?: (?<![\w)%]) (?P<minus> [-−–] ) (?P<currency> [$€£¥] )? )?
        (?<!\w) (?P<body>
            \d+ (?: [.,]\d+ )? (?: [-−–/:] \d+ (?: [.,]\d+ )? )+              # 3-1  2020-01-02  10:30
          | [1-9]\d{0,2} (?: [ \u00a0\u2009\u202f'’] \d{3} )+ (?!\d) (?: [.,]\d+ )?   # 5 000
          | \d+ (?: [.,]\d+ )*
          | (?<![.,)]) [.,] \d+                                               # .5
        )""",
    re.VERBOSE,
)
_LETTERS = re.compile(r"(?:[^\W\d_][\u0300-\u036f]*)+")
_NEXT_WORD = re.compile(rf"[\s\-‐‑]+({_LETTERS.pattern})")


class Number(NamedTuple):
    start: int
    end: int
    written: str  # "-1234.5"; a score, date or time keeps its order: "3-1"


class Numerals:
    def __init__(
        self,
        decimal_mark: str = ".",
        values: Mapping[str, int] | None = None,
        *,
        joiners: Collection[str] = (),  # one hundred "and" five
        articles: Collection[str] = (),  # "a" hundred
        in_twenties: bool = False,  # quatre-vingt-dix
    ) -> None:
        self._marks = (decimal_mark, "," if decimal_mark == "." else ".")
        self._values = {unaccented(fold(word)): value for word, value in (values or {}).items()}
        self._articles, self._in_twenties = articles, in_twenties
        self._parts = sorted([*self._values, *joiners], key=len, reverse=True)
        self._starts = tuple(self._parts)

    def find(self, text: str) -> list[Number]:
        """In digits or in words, from the left."""
        found = list(self.in_digits(text))
        done = {number.end for number in found}  # the "million" of "2 million" is part of that
        reached = 0
        for word in _LETTERS.finditer(text) if self._values else ():
            if word.start() >= reached and word.end() not in done and (number := self._in_words(text, word)):
                found.append(number)
                reached = number.end
        return sorted(found)

    def in_digits(self, text: str) -> Iterator[Number]:
        for match in _DIGITS.finditer(text):
            start, end = match.start("body") if match["currency"] else match.start(), match.end()
            sign = "-" if match["minus"] else ""
            if (value := self._decimal(match["body"])) is None:
                parts = re.sub(r"(?<![\d.,])0+(?=\d)", "", match["body"])
                yield Number(start, end, sign + re.sub("[−–]", "-", parts))
                continue
            after = _NEXT_WORD.match(text, end)
            if after and (scale := self._values.get(unaccented(fold(after[1])), 0)) >= 1000:
                whole, _, fraction = value.partition(".")
                fraction = fraction.ljust(zeros := len(str(scale)) - 1, "0")
                value, end = f"{whole}{fraction[:zeros]}.{fraction[zeros:]}", after.end()
            yield Number(start, end, sign + _shortest(value))

    def _decimal(self, body: str) -> str | None:
        """With a point and no grouping. Where 2.125 can be read both ways, the language decides."""
        body = re.sub(r"[\s'’]", "", body)
        for point, comma in (self._marks, self._marks[::-1]):
            if re.fullmatch(rf"([1-9]\d{{0,2}}([{comma}]\d\d\d?)*[{comma}]\d{{3}}|\d*)([{point}]\d+)?", body):
                return body.replace(comma, "").replace(point, ".")
        return None

    def _in_words(self, text: str, first: re.Match[str]) -> Number | None:
        """The longest run of words, from this one on, that spells one number."""
        article = fold(first[0]) in self._articles
        words = [["", *self._split(first[0])]] if not article else [[]]
        if not article and len(words[0]) == 1:
            return None
        ends = [first.end()]
        while len(words) < MOST_NUMBER_WORDS and (word := _NEXT_WORD.match(text, ends[-1])):
            if not (parts := self._split(word[1])):
                break
            words.append(["", *parts])
            ends.append(word.end())
        for count in range(len(words), 0, -1):
            parts = [part for word in words[:count] for part in word]
            value = self._value(parts)
            # In "between one hundred and two hundred", the two belongs to what follows it.
            cut_short = count < len(words) and self._values.get(words[count][1], 0) in (100, 1000, 10**6)
            if value is None or (cut_short and any(part and part not in self._values for part in parts)):
                continue
            if article and self._values[parts[1]] < 100:
                return None
            # Alone, the word for one is mostly an article or a pronoun.
            return Number(first.start(), ends[count - 1], str(value)) if value != 1 else None
        return None

    def _split(self, word: str) -> list[str]:
        return self._parts_of(unaccented(fold(word))) if len(word) <= LONGEST_NUMBER_WORD else []

    def _parts_of(self, word: str) -> list[str]:
        """ "fünfundzwanzig" as fünf, und, zwanzig. Empty for a word that is not made of number words."""
        for part in self._parts if word.startswith(self._starts) else ():
            if word == part:
                return [part]
            if word.startswith(part) and (rest := self._parts_of(word[len(part) :])):
                return [part, *rest]
        return []

    def _value(self, parts: Sequence[str]) -> int | None:
        """None unless the parts make one number: "two three" does not. An empty part starts a word."""
        spoken = [part for part in parts if part]
        if not spoken or spoken[0] not in self._values or spoken[-1] not in self._values:
            return None
        total, group, scale = 0, 0, None
        for place, part in enumerate(parts):
            if (value := self._values.get(part)) is None:
                continue
            units = group % 100
            if value >= 1000 and value != scale:
                larger = scale is not None and value > scale  # mil millones
                total = (total + group) * value if larger else total + max(group, 1) * value
                group, scale = 0, value
            elif value == 100 and group < 20:
                group = max(group, 1) * 100
            elif self._in_twenties and (units, value) == (4, 20):
                group += 80 - 4
            elif value == 0:
                return 0 if len(spoken) == 1 else None
            elif value < self._room(group) or (0 < units < 10 < 20 <= value < 100 and _joined(parts, place)):
                group += value
            else:
                return None
        return total + group

    def _room(self, group: int) -> int:
        """What may still be added is less than this."""
        units = group % 100
        if units == 0:
            return 100 if group else 1000
        if self._in_twenties and units in (10, 60, 70, 80, 90):
            return 20 if units in (60, 80) else 10
        return 10 if units >= 20 and units % 10 == 0 else 0


def _joined(parts: Sequence[str], place: int) -> bool:
    """Whether the tens come after their units within one word, as in vijfentwintig."""
    return place >= 2 and bool(parts[place - 1] and parts[place - 2])


def _shortest(decimal: str) -> str:
    written = f"{Decimal('0' + decimal):f}"
    return written.rstrip("0").rstrip(".") if "." in written else written
