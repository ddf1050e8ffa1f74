"""The worker's one door into Python: JSON in, JSON out. See web/src/runtime/protocol.ts."""

import gc
import importlib
import json
import re
import traceback
from collections.abc import Callable, Generator

from bridge.deferred import Deferred, watch_imports
from bridge.progress import report_progress
from broadly.errors import BroadlyError

USER_FOLDER = re.compile(r"/files/\d+/")
"""Where the worker keeps a user's file, which the user knows only by its name."""

EncodedReply = list[str | bytes]
"""The outcome's JSON, followed by the bytes that it refers to. Empty while the call is paused."""

_running: Generator[None, None, object]


def connect(on_progress: Callable[[str, float, float], object]) -> None:
    report_progress.listener = on_progress
    watch_imports()
    # Collecting less often keeps pauses out of the typing, for a few megabytes.
    gc.set_threshold(50_000)


def call(name: str, arguments: str) -> EncodedReply:
    """A function that is a generator pauses at each `yield`, until it is resumed or another is called."""
    global _running
    _running = _steps(name, arguments)
    return resume()


def resume() -> EncodedReply:
    try:
        next(_running)
    except StopIteration as done:
        reply: EncodedReply = done.value
        return reply
    return []


def _steps(name: str, arguments: str) -> Generator[None, None, EncodedReply]:
    buffers: list[bytes] = []

    def set_aside(value: object) -> dict[str, int]:
        if not isinstance(value, bytes):
            raise TypeError(f"{type(value).__name__} is not JSON")
        buffers.append(value)
        return {"$bytes": len(buffers) - 1}

    try:
        module, _, function = name.rpartition(".")
        value = getattr(importlib.import_module(f"bridge.{module}"), function)(**json.loads(arguments))
        if isinstance(value, Generator):
            value = yield from value
        return [json.dumps({"value": value}, default=set_aside, allow_nan=False), *buffers]
    except Deferred as deferred:
        return [json.dumps({"need": deferred.need})]
    except BroadlyError as error:
        return _failure("input", USER_FOLDER.sub("", str(error)), code=error.code, values=error.values)
    except MemoryError:
        return _failure("crash", "This needs more memory than the browser gives a page.", code="memory")
    except Exception as error:
        traceback.print_exc()  # To the browser's console.
        return _failure("crash", f"Something went wrong in Python: {type(error).__name__}: {error}")


def _failure(kind: str, message: str, **data: object) -> EncodedReply:
    return [json.dumps({"kind": kind, "message": message, **data})]
