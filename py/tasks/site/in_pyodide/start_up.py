"""Imports what AISs needs, for the snapshot to hold."""

import gc
import json
import sys

import bridge.dispatch
import bridge.pair  # noqa: F401

# A later import gets the real module, but Pyodide asks for its package loader as it is restored.
for name in [name for name, module in sys.modules.items() if "STANDS_IN" in getattr(module, "__dict__", ())]:
    if name != "pyodide._package_loader":
        del sys.modules[name]
sys.path_importer_cache.clear()
gc.collect()
gc.freeze()  # Modules live for good, so no collection need look at them.


def loaded() -> str:
    spaces = [getattr(module, "__dict__", {}) for module in sys.modules.values()]
    return json.dumps(
        [each["__file__"] for each in spaces if each.get("__file__") and "STANDS_IN" not in each]
    )
