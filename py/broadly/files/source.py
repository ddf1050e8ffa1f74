"""A user's file, checked for size and readable more than once."""

import io
import os
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePath
from typing import BinaryIO, Self

from broadly.decoding import BYTE_ORDER_MARK, encoding_of
from broadly.errors import InputError

MEGABYTE = 1_000_000
MAX_BYTES = 500 * MEGABYTE
MARKDOWN_LINE = re.compile(r"(```\w*|\|( ?:?-{3,}:? ?\|)+)\s*")
ZIP_SIGNATURE = b"PK\x03\x04"


@dataclass(frozen=True)
class FileSource:
    name: str
    content: Path | bytes
    limit: int

    @classmethod
    def of(cls, file: str | os.PathLike[str] | bytes, name: str | None, limit: int) -> Self:
        if isinstance(file, bytes):
            source = cls(name or "The input", file, limit)
        else:
            path = Path(file)
            try:
                with path.open("rb") as stream:
                    # A pipe can be read only once, so it is kept.
                    source = cls(name or str(file), path if path.is_file() else stream.read(limit + 1), limit)
            except OSError as error:
                raise InputError(f"Cannot read {file}: {error.strerror}.") from error
        content = source.content
        source.check_size(len(content) if isinstance(content, bytes) else content.stat().st_size, "is")
        return source

    def check_size(self, size: int, verb: str) -> None:
        if size > self.limit:
            limit = f"{self.limit / MEGABYTE:g} MB"
            raise InputError(f"{self.name} {verb} over the limit of {limit}. Split it into smaller files.")

    @property
    def suffix(self) -> str:
        return PurePath(self.name).suffix.lower()

    def starts_with(self, signature: bytes, offset: int = 0) -> bool:
        with self.open_bytes() as stream:
            return stream.read(offset + len(signature))[offset:] == signature

    @cached_property
    def encoding(self) -> str | None:
        """None for a workbook."""
        if self.starts_with(ZIP_SIGNATURE):
            return None
        with self.open_bytes() as stream:
            return encoding_of(stream.read(), self.name)

    def open_bytes(self) -> BinaryIO:
        return io.BytesIO(self.content) if isinstance(self.content, bytes) else self.content.open("rb")

    def lines(self) -> Iterator[str]:
        """The text's lines. Markdown's code fences and table rules count as empty ones."""
        with io.TextIOWrapper(self.open_bytes(), self.encoding, errors="replace") as text:
            for line in text:
                # Files that were joined end to end keep their byte-order marks.
                yield "\n" if MARKDOWN_LINE.fullmatch(line) else line.removeprefix(BYTE_ORDER_MARK) or "\n"
