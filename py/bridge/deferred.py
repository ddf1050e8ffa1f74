"""Modules that the page leaves out of start-up, and how they are fetched when something imports one."""

import importlib
import json
import sys
from collections.abc import Iterable
from pathlib import Path


class Deferred(BaseException):
    """Abandons the call, which the page repeats once it has installed `need`.

    Not an Exception, so that no `except ImportError` on the way settles for less.
    """

    def __init__(self, need: str) -> None:
        self.need = need


class DeferredFinder:
    """The last finder: it is asked only for modules that are not there."""

    def __init__(self, modules: dict[str, list[str]]) -> None:
        self.needs = {module: need for need, names in modules.items() for module in names}

    def find_spec(self, name: str, *_: object) -> None:
        if name in self.needs:
            raise Deferred(self.needs[name])


def watch_imports() -> None:
    """The build writes the list of what it left out beside this file."""
    modules = json.loads(Path(__file__).with_name("deferred.json").read_bytes())
    sys.meta_path.append(DeferredFinder(modules))


def notice_new_files() -> None:
    """`importlib.invalidate_caches` would do, but it imports half the standard library."""
    sys.path_importer_cache.clear()


def start_event_loop() -> None:
    """micropip needs it. The snapshot leaves it out, with all of asyncio."""
    importlib.import_module("pyodide.webloop")._initialize_event_loop()


async def install_wheels(paths: Iterable[str]) -> None:
    micropip = importlib.import_module("micropip")
    await micropip.install([f"emfs:{path}" for path in paths], deps=False)
