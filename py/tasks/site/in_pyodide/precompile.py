"""Compiles the Python files of source.zip into compiled.zip."""

import importlib.util
import marshal
from zipfile import ZipFile


def bytecode(source: bytes, path: str) -> bytes:
    # The libraries' docstrings are a third of their bytes; only our own are ever read.
    ours = path.startswith(("broadly/", "bridge/"))
    code = compile(source, path, "exec", dont_inherit=True, optimize=0 if ours else 2)
    return importlib.util.MAGIC_NUMBER + bytes(12) + marshal.dumps(code)


if __name__ == "__main__":
    with ZipFile("source.zip") as sources, ZipFile("compiled.zip", "w") as compiled:
        for name in sources.namelist():
            if name.endswith(".py"):
                compiled.writestr(f"{name}c", bytecode(sources.read(name), name))
            else:
                compiled.writestr(name, sources.read(name))
