"""Results of slow build steps, named after their inputs, so checkouts and parallel builds can share them."""

import hashlib
import shutil
import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from tasks.folders import CACHE


def digest(parts: Iterable[bytes]) -> str:
    return hashlib.sha256(b"".join(hashlib.sha256(part).digest() for part in parts)).hexdigest()[:12]


def cached(step: str, inputs: Iterable[bytes], make: Callable[[Path], object]) -> Path:
    """The folder that `make` fills from these inputs. It appears whole or not at all."""
    folder = CACHE / step / digest(inputs)
    if not folder.exists():
        folder.parent.mkdir(parents=True, exist_ok=True)
        draft = Path(tempfile.mkdtemp(dir=folder.parent))
        try:
            make(draft)
            draft.rename(folder)
        except OSError:
            if not folder.exists():  # Otherwise another build got there first.
                raise
        finally:
            shutil.rmtree(draft, ignore_errors=True)
    return folder
