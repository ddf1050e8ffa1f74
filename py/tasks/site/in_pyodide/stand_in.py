"""Takes the place, in the snapshot, of a module that others import and start-up never uses."""

import importlib
import sys

STANDS_IN = True


def __getattr__(name: str) -> object:
    if name.startswith("__"):
        raise AttributeError(name)
    if "STANDS_IN" in getattr(sys.modules.get(__name__), "__dict__", ()):
        del sys.modules[__name__]
    return getattr(importlib.import_module(__name__), name)
