"""The notices that must travel with a copy of the site: ours, the data's and the libraries'."""

from tasks.folders import ROOT, WEB
from tasks.site import pyodide
from tasks.site.edition import Edition

PYODIDE = """Pyodide is under the Mozilla Public License 2.0; its source is at https://github.com/pyodide/pyodide.
It includes CPython, copyright (c) 2001 Python Software Foundation, under the PSF License Version 2
(https://docs.python.org/3/license.html). Here the standard library is compiled, and part of it left out."""
BUNDLED = ["preact", "@fontsource/source-serif-4"]


def licences(edition: Edition) -> str:
    files = {"Broadly": ROOT / "LICENSE"} | {
        name: WEB / "node_modules" / name / "LICENSE" for name in BUNDLED
    }
    texts = {name: path.read_text(encoding="utf-8") for name, path in files.items()}
    texts |= {f"data/{path}": text for path, text in edition.credits.items()} | {"Pyodide": PYODIDE}
    for wheel in pyodide.wheels().values():
        texts |= {
            name: content.decode(errors="replace")
            for name, content in pyodide.unzipped(wheel).items()
            if ".dist-info/" in name and "licen" in name.lower()
        }
    return "\n\n".join(f"======== {name}\n\n{text.strip()}" for name, text in texts.items()) + "\n"
