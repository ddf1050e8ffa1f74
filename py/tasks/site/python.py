"""Python for the page, precompiled and split into what start-up needs and what can wait."""

import ast
import json
import re
from collections.abc import Iterator
from functools import cache

from tasks.environment import node_tool
from tasks.folders import PY
from tasks.site import pyodide
from tasks.site.assets import Asset, asset, pack
from tasks.site.pyodide import Files

STDLIB = f"/lib/python{pyodide.PYTHON_VERSION}/"
PACKAGES = f"{STDLIB}site-packages/"
WORKBOOKS = ["defusedxml", "et_xmlfile", "openpyxl"]
# What users' text files are decoded with.
CODECS = re.compile(r"encodings/(ascii|cp1252|utf_8_sig|utf_16\w*)\.pyc")

NEEDS = {
    "stdlib": ["stdlib-rest"],
    "numpy": ["numpy-rest"],
    "library": ["stdlib-rest", "numpy-rest"],
    "readers": ["readers"],
    "workbooks": ["stdlib-rest", "workbooks"],  # micropip imports much of the standard library.
}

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
    node_tool("node")
    wheels = pyodide.wheels()
    source = our_source()
    stdlib = pyodide.compiled(_usable(pyodide.unzipped(pyodide.DISTRIBUTION / "python_stdlib.zip")))
    numpy = pyodide.compiled(_usable(pyodide.unzipped(wheels["numpy"])))
    # With each standard module that our code names, opening a view seldom needs the rest.
    loaded = pyodide.loaded_by(
        {"numpy", "numpy.typing", *set(_imports(source)).intersection(_modules(stdlib))}, numpy
    )
    early = {re.sub(r"\.py$", ".pyc", re.sub(r".*(\.zip|site-packages)/", "", path)) for path in loaded}
    stdlib_early, stdlib_rest = _split(stdlib, early)
    numpy_early, numpy_rest = _split(numpy, early)
    deferred = {"stdlib": _modules(stdlib_rest), "numpy": _modules(numpy_rest)}
    deferred |= {"readers": ["charset_normalizer"], "workbooks": WORKBOOKS}
    ours = pyodide.compiled(source) | {"bridge/deferred.json": json.dumps(deferred).encode()}
    readers = _under(PACKAGES, pyodide.compiled(_usable(pyodide.unzipped(wheels["charset_normalizer"]))))
    readers |= _under(STDLIB, {name: stdlib[name] for name in filter(CODECS.match, stdlib)})
    workbooks = _under(PACKAGES, pyodide.unzipped(wheels["micropip"])) | {
        f"/wheels/{wheels[name].name}": wheels[name].read_bytes() for name in WORKBOOKS
    }
    return [
        asset("python-wasm", "Python", (pyodide.DISTRIBUTION / "pyodide.asm.wasm").read_bytes()),
        asset("python-script", "Python", (pyodide.DISTRIBUTION / "pyodide.asm.mjs").read_bytes()),
        pack("stdlib", "Python’s library", _under(STDLIB, stdlib_early)),
        pack("numpy", "NumPy", _under(PACKAGES, numpy_early)),
        pack("broadly", "Broadly’s code", _under(PACKAGES, ours)),
        pack("stdlib-rest", "more of Python’s library", _under(STDLIB, stdlib_rest)),
        pack("numpy-rest", "more of NumPy", _under(PACKAGES, numpy_rest)),
        pack("readers", "the file readers", readers),
        pack("workbooks", "the workbook reader", workbooks),
    ]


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


def _usable(files: Files) -> Files:
    kept = {name: content for name, content in files.items() if not UNUSED.search(name)}
    # These modules of NumPy only attach docstrings.
    return kept | {name: b"" for name in kept if name.startswith("numpy/_core/_add_newdocs")}


def _split(files: Files, early: set[str]) -> tuple[Files, Files]:
    return {n: c for n, c in files.items() if n in early}, {n: c for n, c in files.items() if n not in early}


def _modules(files: Files) -> list[str]:
    code = (name for name in files if name.endswith((".pyc", ".so")))
    return sorted(name.split(".")[0].removesuffix("/__init__").replace("/", ".") for name in code)


def _under(folder: str, files: Files) -> Files:
    return {folder + name: content for name, content in files.items()}
