"""Python for the page, precompiled and split into the snapshot that it starts from and what can wait."""

import ast
import json
import re
from collections.abc import Iterable, Iterator
from functools import cache

from tasks.environment import node_tool
from tasks.folders import PY
from tasks.site import pyodide
from tasks.site.assets import Asset, asset, at_start_up, pack
from tasks.site.pyodide import PACKAGES, STDLIB, Files
from tasks.site.snapshot import snapshot_of

WORKBOOKS = ["defusedxml", "et_xmlfile", "openpyxl"]
# What users' text files are decoded with.
CODECS = [
    f"encodings.{name}" for name in ("ascii", "cp1252", "utf_8_sig", "utf_16", "utf_16_le", "utf_16_be")
]

CODE = "broadly"
"""The asset with the rest of our code and what it imports, which all but AISs needs."""
NEEDS = {
    "code": [CODE],
    "stdlib": [CODE, "stdlib-rest"],
    "linalg": ["linalg"],
    "numpy": [CODE, "numpy-rest"],
    "library": [CODE, "linalg", "stdlib-rest", "numpy-rest"],
    "readers": [CODE, "readers"],
    "workbooks": [CODE, "readers", "stdlib-rest", "workbooks"],  # micropip imports much of the library.
}
FOR_VIEWS = [CODE, "linalg"]
"""What any visit saves for offline use, beside the views' own scripts."""

# Tests, build tools, and what has no use without a terminal or a socket.
UNUSED = re.compile(
    r"""/tests/ | _tests\. | \.(pyi|pxd|h|a|c|pc|ini|typed|md|rst|txt)$ | \.dist-info/(?!METADATA)
    | ^numpy/(f2py|_pyinstaller|random/_examples|_core/include|conftest)
    | ^(_pyrepl|xmlrpc|wsgiref|dbm|curses|venv)/
    | ^(pdb|doctest|pydoc|pickletools|mailbox|imaplib|smtplib|poplib|ftplib|_pydecimal|_pydatetime)\.py""",
    re.VERBOSE,
)


@cache
def python_assets() -> list[Asset]:
    wheels, left = pyodide.wheels(), compiled_code()

    def take(paths: Iterable[str]) -> Files:
        return {path: left.pop(path) for path in list(paths) if path in left}

    def package(name: str) -> list[str]:
        return [path for path in left if path.startswith(f"{PACKAGES}{name}/")]

    # With each standard module that our code names, opening a view seldom needs the rest.
    standard = _modules(path for path in left if not path.startswith(PACKAGES))
    named = {"encodings.cp437", *set(_imports(our_source())).intersection(standard)}  # cp437 is for zips.
    decoding = pyodide.loaded_by(
        ["charset_normalizer", *CODECS], pyodide.unzipped(wheels["charset_normalizer"])
    )
    snapshot = snapshot_of(left)
    take(snapshot.holds)
    parts = {
        "code": take([*package("broadly"), *package("bridge"), *pyodide.loaded_by(named, {})]),
        "readers": take([*package("charset_normalizer"), *decoding]),
        "linalg": take(path for path in left if "/_umath_linalg." in path),
        "numpy": take(path for path in package("numpy") if left[path] != snapshot.library),
        "stdlib": take(path for path in left if not path.startswith(PACKAGES)),
    }
    deferred = {need: _modules(files) for need, files in parts.items()} | {"workbooks": WORKBOOKS}
    workbooks = _under(PACKAGES, pyodide.unzipped(wheels["micropip"])) | {
        f"/wheels/{wheels[name].name}": wheels[name].read_bytes() for name in WORKBOOKS
    }
    return [
        at_start_up("python-wasm", "Python", (pyodide.DISTRIBUTION / "pyodide.asm.wasm").read_bytes()),
        at_start_up("python-script", "Python", (pyodide.DISTRIBUTION / "pyodide.asm.mjs").read_bytes()),
        at_start_up("python-memory", "Python", snapshot.memory),
        asset("python-layout", "Python", snapshot.layout),
        at_start_up("numpy", "NumPy", snapshot.library),
        pack("modules", "Python", {f"{PACKAGES}bridge/deferred.json": json.dumps(deferred).encode()}),
        pack(CODE, "Broadly’s code", parts["code"]),
        pack("linalg", "NumPy’s linear algebra", parts["linalg"]),
        pack("stdlib-rest", "more of Python’s library", parts["stdlib"]),
        pack("numpy-rest", "more of NumPy", parts["numpy"]),
        pack("readers", "the file readers", parts["readers"]),
        pack("workbooks", "the workbook reader", workbooks),
    ]


def compiled_code() -> Files:
    """All that the page can import without micropip, by its path there."""
    node_tool("node")
    stdlib = _compiled(pyodide.unzipped(pyodide.DISTRIBUTION / "python_stdlib.zip"))
    numpy, charsets = (
        _compiled(pyodide.unzipped(pyodide.wheels()[n])) for n in ("numpy", "charset_normalizer")
    )
    return _under(STDLIB, stdlib) | _under(PACKAGES, numpy | charsets | pyodide.compiled(our_source()))


def our_source() -> Files:
    paths = [*(PY / "broadly").rglob("*.py"), *(PY / "bridge").rglob("*.py")]
    files = {path.relative_to(PY).as_posix(): path.read_bytes() for path in paths}
    return {name: content for name, content in files.items() if not name.startswith("broadly/cli/")}


def _imports(source: Files) -> Iterator[str]:
    for name, content in source.items():
        for node in ast.walk(ast.parse(content, name)):
            if isinstance(node, ast.Import):
                yield from (alias.name for alias in node.names)
            if isinstance(node, ast.ImportFrom) and node.module:
                yield from [node.module, *(f"{node.module}.{alias.name}" for alias in node.names)]


def _compiled(library: Files) -> Files:
    kept = {name: content for name, content in library.items() if not UNUSED.search(name)}
    # These modules of NumPy only attach docstrings.
    return pyodide.compiled(
        kept | {name: b"" for name in kept if name.startswith("numpy/_core/_add_newdocs")}
    )


def _modules(files: Iterable[str]) -> list[str]:
    code = (
        path.removeprefix(PACKAGES).removeprefix(STDLIB) for path in files if path.endswith((".pyc", ".so"))
    )
    return sorted(name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in code)


def _under(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}
