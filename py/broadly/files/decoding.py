"""Bytes to text."""

from broadly.errors import InputError

BYTE_ORDER_MARK = "\ufeff"


def encoding_of(data: bytes, name: str) -> str:
    """The codec that reads `data` and drops its byte-order mark."""
    from charset_normalizer import from_bytes

    # A one-byte probe turns off the guess from how the text looks, which symbols and short files
    # mislead. What remains is the first of these encodings in which all the bytes are valid.
    match = from_bytes(
        data, cp_isolation=["utf_8", "utf_16", "cp1252"], steps=1, chunk_size=1, preemptive_behaviour=False
    ).best()
    if match is None:
        raise InputError(f"{name} is not text in UTF-8, UTF-16 or Windows-1252. Save it as UTF-8.")
    return "utf_8_sig" if match.encoding == "utf_8" else match.encoding


def read_as_windows_1252(name: str) -> str:
    """The note for a user, since nearly any bytes are valid in it."""
    return f"{name} is not UTF-8, and was read as Windows-1252."
