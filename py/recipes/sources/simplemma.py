"""Simplemma's lists of inflected forms, each with its lemma.

A list is sorted and front-coded: a form keeps the start of the form before it, and its lemma keeps the
start of the form. Languages that inflect by prefix are stored backwards.
"""

import io
import lzma
from collections.abc import Iterator

from recipes.packages import unpacked
from recipes.source import Source

PACKAGE = "simplemma"
MAGIC = b"SMFC1"
SAME_LEMMA, WHOLE_LEMMA = 254, 255  # in place of the number of bytes to trim from the form


def forms(language: str) -> Source[tuple[str, str]]:
    def read() -> Iterator[tuple[str, str]]:
        file = unpacked(PACKAGE) / f"simplemma/strategies/dictionaries/data/{language}.plzma"
        stream = io.BytesIO(lzma.decompress(file.read_bytes()).removeprefix(MAGIC))
        step = -1 if stream.read(1)[0] & 1 else 1
        form = lemma = b""
        for _ in range(_varint(stream)):
            form = form[: _varint(stream)] + stream.read(_varint(stream))
            trim = stream.read(1)[0]
            if trim != SAME_LEMMA:
                kept = b"" if trim == WHOLE_LEMMA else form[: len(form) - trim]
                lemma = kept + stream.read(_varint(stream))
            yield form[::step].decode(), lemma[::step].decode()

    makers = "Adrien Barbaresi, chiefly from Michal Měchura's lemmatization lists and Wiktionary"
    return Source("Simplemma", makers, "ODbL 1.0 and others", (PACKAGE,), read)


def _varint(stream: io.BytesIO) -> int:
    byte = stream.read(1)[0]
    return byte if byte < 0x80 else byte & 0x7F | _varint(stream) << 7
