"""A list of words as people type it."""

import re
from itertools import pairwise

from broadly.errors import InputError
from broadly.limits import MAX_CHARACTERS

_SEPARATORS = re.compile(r"[;\t\r\n]|(?<!\d),|,(?!\d{3}\b)")  # but not the comma of 1,000
# 1.  2)  (3)  [4]  #5  b)  iv.  but not 3.5, 1984. or u.s.
_MARKER = r"(?:[(\[]?\d{1,3}(?:\.\d{1,2})*[.)\]]+(?!\d)|#\d{1,3}\b|\(?(?:[a-z]|[ivx]{2,5})[.)](?=\s))"
_MARKER_OPENING_A_LINE = re.compile(rf"^[ \t]*{_MARKER}", re.IGNORECASE | re.MULTILINE)
_MARKER_ANYWHERE = re.compile(rf"(?<![^\s,;]){_MARKER}", re.IGNORECASE)
_NUMBER_OPENING_A_LINE = re.compile(r"^ *(\d{1,3})(?=[ \t:,;–—-]+[^\W\d])", re.MULTILINE)


def split_list(text: str) -> list[str]:
    """Parted by commas, semicolons, tabs, lines or numbering; by spaces if there are none of those."""
    if len(text) > MAX_CHARACTERS:
        raise InputError(
            f"The list has {len(text):,} characters; the limit is {MAX_CHARACTERS:,}.",
            "list-characters",
            limit=MAX_CHARACTERS,
        )
    text = _without_numbering("\n".join(text.strip().splitlines()))
    entries = [entry for entry in _SEPARATORS.split(text) if entry.strip()]
    return entries if len(entries) > 1 else " ".join(entries).split()


def _without_numbering(text: str) -> str:
    # A number with no mark after it may belong to its entry, as in "4 wheel drive", unless they count up.
    numbers = [int(number) for number in _NUMBER_OPENING_A_LINE.findall(text)]
    if len(numbers) > 1 and all(later == earlier + 1 for earlier, later in pairwise(numbers)):
        return _NUMBER_OPENING_A_LINE.sub("", text)
    on_one_line = "\n" not in text and _MARKER_OPENING_A_LINE.match(text)
    return (_MARKER_ANYWHERE if on_one_line else _MARKER_OPENING_A_LINE).sub("\n", text)
