"""Version 0.1.0, as a baseline: `run_command(..., source=first_release())`."""

import shutil
import subprocess
from pathlib import Path

from tasks.cache import cached
from tasks.folders import ROOT

COMMIT = "5927fde"


def first_release() -> Path:
    return cached("release", [COMMIT.encode()], _extract) / "py"


def _extract(folder: Path) -> None:
    archive = folder / "release.zip"
    subprocess.run(
        ["git", "archive", "-0", "-o", archive, COMMIT, "py/broadly", "data"], cwd=ROOT, check=True
    )
    shutil.unpack_archive(archive, folder)
    archive.unlink()
