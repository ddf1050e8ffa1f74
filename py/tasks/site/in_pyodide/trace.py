"""Lists the files that Python loads for the modules in imports.json, and for nothing else."""

import importlib
import json
import sys
from pathlib import Path
from zipfile import ZipFile

if __name__ == "__main__":
    ZipFile("packages.zip").extractall("/packages")
    sys.path.append("/packages")
    names = json.loads(Path("imports.json").read_text())
    # Stock Pyodide has imported much for itself.
    for name in [name for name, module in sys.modules.items() if ".zip" in repr(module)]:
        del sys.modules[name]
    for name in names:
        importlib.import_module(name)
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    Path("loaded.json").write_text(json.dumps([file for file in files if file]))
