"""Writing a file whole or not at all."""

import os
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from broadly.errors import InputError


@contextmanager
def whole_file(path: str | Path, inputs: Iterable[str | Path]) -> Iterator[BinaryIO]:
    """A file that takes the place of `path` only if the block ends well. Enter it before the work starts."""
    if str(path) == "-":
        raise InputError("The output cannot be standard output. Name a file.")
    target = Path(path).resolve()
    if target.exists():
        if not target.is_file():
            raise InputError(f"Cannot write {path}: it is a folder or a device. Name a file.")
        if any(_is_same(target, source) for source in inputs):
            raise InputError(f"{path} is one of the inputs, and would be lost. Name another file.")
    try:
        # Nameless until the work is done, so that even a killed process leaves nothing behind.
        content = tempfile.TemporaryFile(dir=target.parent)  # noqa: SIM115
    except OSError as error:
        raise InputError(f"Cannot write {path}: {error.strerror}.") from None
    with content:
        yield content
        content.seek(0)
        _replace(target, content)


def _replace(target: Path, content: BinaryIO) -> None:
    draft = target.with_name(f".broadly-{os.urandom(6).hex()}.part")
    try:
        with draft.open("xb") as file:
            if target.exists():
                shutil.copymode(target, draft)
            shutil.copyfileobj(content, file)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def _is_same(target: Path, source: str | Path) -> bool:
    try:
        return os.path.samestat(target.stat(), os.fstat(0) if str(source) == "-" else Path(source).stat())
    except OSError:  # a missing input is for its reader to report
        return False
