"""The file that holds a table, a lexicon or a space: a JSON header and compressed sections.

docs/formats.md describes the bytes. Nothing in such a file is ever run.
"""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from broadly.errors import DataFileError

MAGIC = b"BROADLY\n"
MAX_FILE_BYTES = 128_000_000
MAX_EXPANDED_BYTES = 512_000_000
MAX_HEADER_BYTES = 4_000_000
MAX_LINES = 4_000_000

# Ways to deflate, each a level, a memory level and a strategy of zlib's. A section takes the shortest.
Ways = Sequence[tuple[int, int, int]]
THOROUGHLY: Ways = [(9, 8, zlib.Z_DEFAULT_STRATEGY)]
AS_NOISE: Ways = [*THOROUGHLY, (9, 9, zlib.Z_HUFFMAN_ONLY)]  # a search for repeats only lengthens weights
QUICKLY: Ways = [(5, 8, zlib.Z_DEFAULT_STRATEGY), (1, 8, zlib.Z_RLE)]


def pack(
    kind: str,
    version: int,
    about: Mapping[str, Any],
    sections: Mapping[str, bytes | list[bytes]],
    ways: Ways = THOROUGHLY,
) -> bytes:
    """A section may come in parts of unlike bytes, each of which then gets its own Huffman code."""
    parted = {name: [parts] if isinstance(parts, bytes) else parts for name, parts in sections.items()}
    packed = {name: min((_deflated(parts, *way) for way in ways), key=len) for name, parts in parted.items()}
    header = {
        "kind": kind,
        "version": version,
        "id": _content_id(about, chain(*parted.values())),
        "about": about,
        "sections": [[name, len(packed[name]), sum(map(len, parts))] for name, parts in parted.items()],
    }
    encoded = json.dumps(header, separators=(",", ":")).encode()
    body = b"".join([MAGIC, len(encoded).to_bytes(4, "little"), encoded, *packed.values()])
    return body + zlib.crc32(body).to_bytes(4, "little")


def _content_id(about: Mapping[str, Any], sections: Iterable[bytes]) -> str:
    """Of the expanded sections, so that it does not depend on which zlib did the packing."""
    digest = hashlib.sha256(json.dumps(about, sort_keys=True).encode())
    for content in sections:
        digest.update(content)
    return digest.hexdigest()[:6]


def _deflated(parts: list[bytes], level: int, memory: int, strategy: int) -> bytes:
    coder = zlib.compressobj(level, memLevel=memory, strategy=strategy)
    earlier = b"".join(coder.compress(part) + coder.flush(zlib.Z_BLOCK) for part in parts[:-1])
    return earlier + coder.compress(parts[-1]) + coder.flush()


def pack_integers(values: ArrayLike) -> bytes:
    """Unsigned 32-bit integers as four planes, lowest bytes first: small numbers compress well so."""
    return np.ascontiguousarray(values, "<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def unpack_integers(content: bytes) -> NDArray[np.uint32]:
    planes = np.frombuffer(content, np.uint8).reshape(4, -1)
    interleaved = np.empty(planes.shape[::-1], np.uint8)
    for place, plane in enumerate(planes):  # several times faster than copying the transpose
        interleaved[:, place] = plane
    return interleaved.view("<u4").ravel()


def pack_lines(lines: list[str]) -> bytes:
    return "\n".join([*lines, ""]).encode()


def read_file(path: str | Path) -> bytes:
    try:
        size = Path(path).stat().st_size
        _refuse_oversized(str(path), size)
        with Path(path).open("rb") as file:
            return file.read(size or MAX_FILE_BYTES + 1)  # a pipe has no size
    except OSError as error:
        raise DataFileError(f"Cannot read {path}: {error.strerror}.") from None


def holds(path: Path, kind: str) -> bool:
    """Whether a file opens as `pack` opens one of this kind, whatever became of the rest."""
    opening = f'{{"kind":"{kind}"'.encode()
    with path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC and file.read(4 + len(opening))[4:] == opening


def _refuse_oversized(name: str, size: int) -> None:
    if size > MAX_FILE_BYTES:
        raise DataFileError(f"{name} is too large: the limit is {MAX_FILE_BYTES // 10**6} MB.")


class Container:
    """A checked file whose sections are expanded only when they are asked for."""

    def __init__(self, data: bytes, name: str, kind: str, version: int) -> None:
        """`version` is the newest that can be read."""
        self.name = name
        self.size = len(data)
        _refuse_oversized(name, len(data))
        if not data.startswith(MAGIC):
            raise DataFileError(f"{name} is not a Broadly {kind}.")
        body = memoryview(data)[:-4]
        self.require(zlib.crc32(body).to_bytes(4, "little") == data[-4:], "it is cut short or altered")
        with self.decoding("header"):
            start = len(MAGIC) + 4
            length = int.from_bytes(body[len(MAGIC) : start], "little")
            self.require(length <= MAX_HEADER_BYTES, "its header is too long")
            header = json.loads(bytes(body[start : start + length]))
            if header["kind"] != kind:
                raise DataFileError(f"{name} is not a Broadly {kind}, but another of its data files.")
            self.version: int = header["version"]
            if self.version not in range(1, version + 1):
                raise DataFileError(
                    f"{name} is in {kind} format {self.version!r}, and this Broadly reads up to "
                    f"format {version}. Upgrade Broadly to open it."
                )
            # Anyone can write anything here, so it is only for the files that Broadly ships.
            self.stated_id = f"{int(header['id'], 16):06x}"
            self.about: dict[str, Any] = dict(header["about"])
            self._sections = self._locate(header["sections"], body[start + length :])

    @cached_property
    def id(self) -> str:
        """Follows from the content, all of which it expands once."""
        with self.decoding("header"):
            return _content_id(self.about, map(self.section, self._sections))

    def _locate(self, listing: list[list[Any]], rest: memoryview) -> dict[str, tuple[memoryview, int]]:
        sections = {}
        for section, stored, expanded in listing:
            self.require(0 < stored <= len(rest) and expanded >= 0, "its sections do not fit")
            sections[section], rest = (rest[:stored], int(expanded)), rest[stored:]
        if sum(expanded for _, expanded in sections.values()) > MAX_EXPANDED_BYTES:
            raise DataFileError(
                f"{self.name} is too large: it expands past {MAX_EXPANDED_BYTES // 10**6} MB."
            )
        return sections

    def require(self, condition: object, problem: str) -> None:
        if not condition:
            raise DataFileError(f"{self.name} is damaged: {problem}.")

    @contextmanager
    def decoding(self, part: str) -> Iterator[None]:
        """Report whatever malformed content raises as damage to the named part."""
        try:
            yield
        except DataFileError:
            raise
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError, zlib.error):
            raise DataFileError(f"{self.name} is damaged: its {part} cannot be read.") from None

    def section(self, name: str) -> bytes:
        with self.decoding(f"section “{name}”"):
            stored, expanded = self._sections[name]
            content = zlib.decompressobj().decompress(stored, expanded + 1)
        self.require(len(content) == expanded, f"its section “{name}” is not of the stated size")
        return content

    def integers(self, name: str) -> NDArray[np.uint32]:
        with self.decoding(f"section “{name}”"):
            return unpack_integers(self.section(name))

    def lines(self, name: str) -> list[str]:
        content = self.section(name)
        if len(content) > MAX_LINES and content.count(b"\n") > MAX_LINES:
            raise DataFileError(f"{self.name} is too large: it holds more than {MAX_LINES:,} {name}.")
        with self.decoding(f"section “{name}”"):
            return content.decode().split("\n")[:-1]
