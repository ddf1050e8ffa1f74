"""From paths to streams of bytes: folders are walked, and compressed files and archives opened."""

import importlib
import io
import os
import re
import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path, PurePath
from typing import IO

from broadly.errors import BroadlyError, InputError
from broadly.tables.container import MAGIC

STANDARD_INPUT = Path("-")
MAX_DEPTH = 3  # of packing within packing
_HEAD = 512


@dataclass(frozen=True)
class Stream:
    name: str
    head: bytes
    read: Callable[[int], bytes]  # from the start, the head included
    named: bool  # by the user, rather than found in a folder or an archive


def files_under(path: Path) -> list[Path]:
    """A folder's files in a fixed order, without hidden ones and Broadly's own tables."""
    if not path.is_dir():
        return [path]
    found = []
    for folder, folders, names in os.walk(path, onerror=_cannot_list):
        folders[:] = [name for name in folders if not _hidden(name)]
        found += [Path(folder, name) for name in names if not _hidden(name)]
    return sorted((file for file in found if file.is_file() and not _is_table(file)), key=lambda f: f.parts)


class CorpusFiles:
    """The streams of some files and folders, and how much of them has been read."""

    def __init__(self, paths: Iterable[Path]) -> None:
        # A file that is named twice, or named and also in a folder, counts once.
        found: dict[str, tuple[Path, bool]] = {}
        for path in paths:
            for file in files_under(path):
                found.setdefault(os.path.realpath(file), (file, file == path))
        self._files = list(found.values())
        # A misspelt name is reported now, and not after the files before it have been read.
        self._total = sum(_size(file) for file, _ in self._files)
        self._finished = 0
        self._current: IO[bytes] | None = None

    def __iter__(self) -> Iterator[Stream]:
        for path, named in self._files:
            name = "standard input" if path == STANDARD_INPUT else str(path)
            with _reading(name), _open(path) as self._current:
                yield from _unpack(name, self._current, named, depth=0)
            self._finished += _size(path)

    @property
    def done(self) -> float:
        file = self._current
        position = file.tell() if file and file.seekable() else 0
        return min(1, (self._finished + position) / self._total) if self._total else 0


def _unpack(name: str, file: IO[bytes], named: bool, depth: int) -> Iterator[Stream]:
    """What a file is packed with is told from its first bytes, whatever its name."""
    buffered = io.BufferedReader(file)  # type: ignore[type-var]
    with _reading(name):
        head = buffered.peek(_HEAD)
        members = next((members for magic, members in _PACKINGS if re.match(magic, head, re.DOTALL)), None)
        if members is None:
            yield Stream(name, head, _reading(name)(buffered.read), named)
        elif depth == MAX_DEPTH:
            raise InputError(f"{name} is packed more than {MAX_DEPTH} times over. Unpack it first.")
        else:
            for member, content in members(buffered):
                inner = f"{name}/{member}" if member else name
                yield from _unpack(inner, content, named and not member, depth + 1)
    buffered.detach()


Members = Callable[[IO[bytes]], Iterator[tuple[str, IO[bytes]]]]


def _compressed(module: str) -> Members:
    def members(file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
        with importlib.import_module(module).open(file) as content:
            yield "", content

    return members


def _zip(file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    import zipfile

    with zipfile.ZipFile(file) as archive:
        for member in sorted(archive.namelist(), key=lambda member: PurePath(member).parts):
            if not member.endswith("/") and not _hidden(member):
                with archive.open(member) as content:
                    yield member, content


def _tar(file: IO[bytes]) -> Iterator[tuple[str, IO[bytes]]]:
    import tarfile

    with tarfile.open(fileobj=file, mode="r|") as archive:
        while member := archive.next():
            archive.members.clear()  # type: ignore[attr-defined]  # or it would remember every one
            if member.isfile() and not _hidden(member.name) and (content := archive.extractfile(member)):
                yield member.name, content
    while file.read(1 << 16):  # a compressed file's checksum is at its very end
        pass


_PACKINGS: list[tuple[bytes, Members]] = [
    (rb"\x1f\x8b", _compressed("gzip")),
    (rb"BZh[1-9](1AY&SY|\x17rE8P)", _compressed("bz2")),
    (rb"\xfd7zXZ\x00", _compressed("lzma")),
    # Office files and e-books are zips too, but of markup.
    (rb"PK\x03\x04(?!.{26}(\[Content_Types\]|_rels/|docProps/|word/|xl/|mimetype))", _zip),
    (rb".{257}ustar[\x00 ][0 ]", _tar),
]


@contextmanager
def _reading(name: str) -> Iterator[None]:
    try:
        yield
    except (BroadlyError, ImportError, MemoryError):
        raise
    except Exception as error:  # each decompressor has errors of its own, with no common base
        cause = getattr(error, "strerror", None) or f"it is damaged or cut short ({error})"
        raise InputError(f"Cannot read {name}: {cause}.") from None


def _open(path: Path) -> IO[bytes]:
    return os.fdopen(sys.stdin.fileno(), "rb", closefd=False) if path == STANDARD_INPUT else path.open("rb")


def _size(path: Path) -> int:
    with _reading(str(path)):
        return 0 if path == STANDARD_INPUT else path.stat().st_size


def _is_table(path: Path) -> bool:
    with _reading(str(path)), path.open("rb") as file:
        return file.read(len(MAGIC)) == MAGIC


def _hidden(name: str) -> bool:
    return any(part.startswith((".", "__MACOSX")) and part != ".." for part in PurePath(name).parts)


def _cannot_list(error: OSError) -> None:
    raise InputError(f"Cannot read {error.filename}: {error.strerror}.")
