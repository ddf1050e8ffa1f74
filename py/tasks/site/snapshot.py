"""The memory that the page starts Python from, with NumPy and AISs imported. See runtime/engine.mjs."""

import json
from dataclasses import dataclass

from tasks.folders import WEB
from tasks.site import pyodide
from tasks.site.assets import packed
from tasks.site.pyodide import PACKAGES, STDLIB, Files

# Modules that are imported at start-up but not used, with what is asked of each all the same.
# Pyodide takes a snapshot only if Python holds the very objects of JavaScript that it usually does.
STAND_INS = {
    f"{STDLIB}asyncio/__init__": "",
    f"{STDLIB}pyodide/webloop": """
from pyodide_js._api import scheduleCallback
def _initialize_event_loop(): pass
""",
    f"{STDLIB}pyodide/_package_loader": f"""
from pathlib import Path
from pyodide_js import loadedPackages
SITE_PACKAGES, DSO_DIR = Path("{PACKAGES}"), Path("/usr/lib")
def init_loaded_packages(): pass
""",
    f"{STDLIB}ctypes/__init__": "",
    f"{STDLIB}pickle": "",
    f"{STDLIB}platform": "",
    f"{PACKAGES}numpy/linalg/_umath_linalg": "",
}


@dataclass(frozen=True)
class Snapshot:
    memory: bytes
    layout: bytes
    library: bytes
    """NumPy's compiled core, which is linked before the memory is restored."""
    holds: set[str]
    """The paths of the modules in it."""


def snapshot_of(files: Files) -> Snapshot:
    """`files` is all the compiled code, by its path in the page."""
    (library,) = (content for path, content in files.items() if "/_multiarray_umath.cpython" in path)
    real = {path: files[path] for path in files if not path.startswith(tuple(f"{s}." for s in STAND_INS))}
    stand_in = pyodide.script("stand_in").read_text(encoding="utf-8")
    stand_ins = {f"{path}.py": f"{stand_in}\n{more}".encode() for path, more in STAND_INS.items()}
    code = {path: content for path, content in real.items() if path.endswith(".pyc")} | stand_ins
    folder = pyodide.run(
        "start_up",
        {"library": library, "files": packed(code)},
        runner=WEB / "build" / "snapshot.mjs",
    )
    holds = set(json.loads((folder / "loaded.json").read_bytes()))
    return Snapshot((folder / "memory").read_bytes(), (folder / "layout.json").read_bytes(), library, holds)
