"""Bytes to text."""

import math
import re

from broadly.errors import InputError

BYTE_ORDER_MARK = "\ufeff"
WINDOWS_1252 = "cp1252"
ENCODINGS = ["utf_8", "utf_16", WINDOWS_1252]
# UTF-8 that nobody means as Windows-1252: Ã©, â€™, a byte-order mark, an emoji, or another alphabet.
GARBLED_IN_WINDOWS_1252 = re.compile(
    rb"[\xc2-\xc5][\x80-\xbf]|[\xe2\xef][\x80-\xbf]{2}|\xf0\x9f|(?:[\xc6-\xed][\x80-\xbf]{1,2}){2}"
)


class NotText(InputError):
    """A file of another kind. One that was only found in a folder or an archive is passed over."""


def encoding_of(data: bytes, name: str, first_line: int = 1) -> str:
    """The codec that reads `data` and drops its byte-order mark."""
    from charset_normalizer import from_bytes

    # With no threshold, validity decides, and not how the text looks, which symbols and short files mislead.
    valid = from_bytes(data, cp_isolation=ENCODINGS, threshold=math.inf, preemptive_behaviour=False)
    encoding = min((match.encoding for match in valid), key=ENCODINGS.index, default=None)
    if encoding in (None, WINDOWS_1252) and b"\0" not in data and GARBLED_IN_WINDOWS_1252.search(data):
        raise InputError(
            f"{name}, line {first_line + _lines_of_utf_8(data):,}: these bytes are not UTF-8, "
            "though other text in the file is. Type the line again, and save the whole file as UTF-8."
        )
    if encoding is None:
        raise NotText(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return "utf_8_sig" if encoding == "utf_8" else encoding


def _lines_of_utf_8(data: bytes) -> int:
    """How many lines end before the first byte that is not UTF-8."""
    try:
        data.decode()
    except UnicodeDecodeError as error:
        return max(data.count(end, 0, error.start) for end in (b"\n", b"\r"))
    return 0


def read_as_windows_1252(name: str) -> str:
    """The note for a user, since nearly any bytes are valid in it."""
    return f"{name} is not UTF-8, and was read as Windows-1252."
