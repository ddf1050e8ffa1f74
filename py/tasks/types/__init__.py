"""Write what the page takes from Python: the types of its calls, its constants, and the verdicts' English.

Every build and every check does it first, and git holds neither file, so they cannot go stale.
"""

import argparse
import importlib
import json
import pkgutil
import sys
import uuid
from pathlib import Path
from typing import Annotated, Literal, get_origin, get_type_hints, is_typeddict

import bridge
from bridge.calls import CALLS
from broadly.wording import MESSAGES
from tasks.first_paint import PAGES
from tasks.folders import WEB
from tasks.types.constants import CONSTANTS
from tasks.types.typescript import Declarations


def main(argv: list[str]) -> None:
    argparse.ArgumentParser(prog="build.py types", description=__doc__).parse_args(argv)
    write_types()


def write_types() -> None:
    _write(WEB / "src/bridge.ts", typescript())
    _write(WEB / "src/i18n/messages/verdicts/en.json", json.dumps(MESSAGES, ensure_ascii=False, indent=2))


def typescript() -> str:
    modules = [
        importlib.import_module(each.name) for each in pkgutil.iter_modules(bridge.__path__, "bridge.")
    ]
    types = Declarations(_aliases())
    calls = "".join(f'  "{name}": {types.signature(CALLS[name])};\n' for name in sorted(CALLS))
    for shape in (value for module in modules for value in vars(module).values() if is_typeddict(value)):
        types.of(shape)
    for page in PAGES.values():
        types.of(get_type_hints(importlib.import_module(page.module).site)["return"])
    return "\n\n".join(
        [
            "// Written by `python build.py types`. Change the Python, not this file.",
            f"export interface Calls {{\n{calls}}}",
            *(types.sources[name] for name in sorted(types.sources)),
            *(f"export const {name} = {_constant(value)};" for name, value in CONSTANTS.items()),
        ]
    )


def _constant(value: object) -> str:
    """The keys of a dict and the items of a tuple become types too."""
    return json.dumps(value) + " as const" * isinstance(value, dict | tuple)


def _aliases() -> dict[object, str]:
    """An alias does not know its own name, so it is looked up in the modules."""
    return {
        value: name
        for module in sorted(name for name in sys.modules if name.startswith(("bridge.", "broadly.")))
        for name, value in vars(sys.modules[module]).items()
        if get_origin(value) in (Literal, Annotated)
    }


def _write(path: Path, text: str) -> None:
    """In one step, since another build or thread may be reading it."""
    draft = path.with_name(f"{path.name}.{uuid.uuid4().hex}")
    draft.write_text(f"{text}\n", encoding="utf-8")
    draft.replace(path)
