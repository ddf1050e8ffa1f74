"""A stream of bytes as blocks of text, and those as lines, none of unbounded length."""

import codecs
import io
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from broadly.corpus.unpacking import Stream
from broadly.decoding import GARBLED_IN_WINDOWS_1252, WINDOWS_1252, encoding_of, read_as_windows_1252
from broadly.errors import InputError

BLOCK = 1 << 16


class Line(NamedTuple):
    number: int
    text: str
    overlong: bool  # then `text` may be only a stretch of the line


def text_blocks(stream: Stream, note: Callable[[str], None]) -> Iterator[str]:
    """The text, with \\n for every kind of line end."""
    newlines = io.IncrementalNewlineDecoder(None, translate=True)
    line = 1
    try:
        for block in _decoded(stream, note):
            yield (text := newlines.decode(block))
            line += text.count("\n")
    except UnicodeDecodeError as error:
        line += error.object.count(b"\n", 0, error.start)
        raise InputError(
            f"{stream.name}, line {line:,}: these bytes are not in the encoding of the text before them. "
            "Save the whole file as UTF-8."
        ) from None
    yield newlines.decode("", final=True)


def _decoded(stream: Stream, note: Callable[[str], None]) -> Iterator[str]:
    # ASCII reads the same in every encoding, so the first block that holds anything else decides.
    line = 1
    while (block := stream.read(BLOCK)) and block.isascii():
        line += block.count(b"\n")
        yield block.decode()
    # It must not end in the middle of a character.
    while not block[-1:].isascii() and len(block) < 2 * BLOCK and (more := stream.read(2)):
        block += more
    encoding = encoding_of(block, stream.name, line)
    decoder = codecs.getincrementaldecoder(encoding)()
    is_windows_text = encoding == WINDOWS_1252 and b"\0" not in block
    if is_windows_text:
        note(read_as_windows_1252(stream.name))
    while block:
        if is_windows_text and (garbled := GARBLED_IN_WINDOWS_1252.search(block)):
            raise UnicodeDecodeError(encoding, block, *garbled.span(), "UTF-8")
        yield decoder.decode(block)
        block = stream.read(BLOCK)
    yield decoder.decode(b"", final=True)


def lines(blocks: Iterable[str], longest: int) -> Iterator[Line]:
    """The lines that are not blank. One longer than `longest` comes in stretches that end at spaces."""
    number, rest, overlong = 1, "", False
    for block in blocks:
        *ended, rest = (rest + block).split("\n")
        for text in ended:
            if text.strip():
                yield Line(number, text, overlong or len(text) > longest)
            number, overlong = number + 1, False
        if len(rest) > longest:
            end, overlong = rest.rfind(" ") + 1 or len(rest), True
            yield Line(number, rest[:end], overlong)
            rest = rest[end:]
    if rest.strip():
        yield Line(number, rest, overlong)
