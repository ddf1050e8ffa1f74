"""The file that holds a table, a lexicon or a space: a JSON header and compressed sections.

docs/formats.md describes the bytes. Nothing in such a file is ever run.
"""

import hashlib
import json
import zlib
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property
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


def pack(
    kind: str, version: int, about: Mapping[str, Any], sections: Mapping[str, bytes], *, noise: bool = False
) -> bytes:
    """`noise` is for sections such as weights, which a search for repeats would only make longer."""
    packed = {name: _deflated(content, noise) for name, content in sections.items()}
    header = {
        "kind": kind,
        "version": version,
        "id": _content_id(about, sections.values()),
        "about": about,
        "sections": [[name, len(packed[name]), len(content)] for name, content in sections.items()],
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


def _deflated(content: bytes, noise: bool) -> bytes:
    usual = zlib.compress(content, 9)
    if not noise:
        return usual
    coder = zlib.compressobj(9, memLevel=9, strategy=zlib.Z_HUFFMAN_ONLY)
    return min(usual, coder.compress(content) + coder.flush(), key=len)


def pack_integers(values: ArrayLike) -> bytes:
    """Unsigned 32-bit integers as four planes, lowest bytes first: small numbers compress well so."""
    return np.ascontiguousarray(values, "<u4").view(np.uint8).reshape(-1, 4).T.tobytes()


def pack_lines(lines: list[str]) -> bytes:
    return "".join(f"{line}\n" for line in lines).encode()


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
            if header["version"] != version:
                raise DataFileError(
                    f"{name} is in {kind} format {header['version']!r}, and this Broadly reads format "
                    f"{version}. Upgrade Broadly to open it."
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
            planes = np.frombuffer(self.section(name), np.uint8).reshape(4, -1)
        interleaved = np.empty(planes.shape[::-1], np.uint8)
        for place, plane in enumerate(planes):  # several times faster than copying the transpose
            interleaved[:, place] = plane
        return interleaved.view("<u4").ravel()

    def lines(self, name: str) -> list[str]:
        content = self.section(name)
        if content.count(b"\n") > MAX_LINES:
            raise DataFileError(f"{self.name} is too large: it holds more than {MAX_LINES:,} {name}.")
        with self.decoding(f"section “{name}”"):
            return content.decode().split("\n")[:-1]
