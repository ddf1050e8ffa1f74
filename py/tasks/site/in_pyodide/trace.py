"""Lists the files that Python loads for the modules in imports.json."""

import importlib
import json
import site
import sys
from pathlib import Path
from zipfile import ZipFile

if __name__ == "__main__":
    ZipFile("numpy.zip").extractall(site.getsitepackages()[0])
    for name in json.loads(Path("imports.json").read_text()):
        importlib.import_module(name)
    files = [getattr(module, "__file__", None) for module in list(sys.modules.values())]
    Path("loaded.json").write_text(json.dumps([file for file in files if file]))
