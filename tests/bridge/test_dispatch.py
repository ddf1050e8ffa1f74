import json
import sys
import types

import pytest

from bridge import dispatch
from bridge.deferred import DeferredFinder
from broadly.errors import InputError


def refuse():
    raise InputError("/files/3/a.csv is too long.", "long", limit=9)


def import_if_there():
    try:
        import left_out
    except ImportError:
        return None
    return left_out


@pytest.mark.parametrize(
    ("function", "outcome", "buffers"),
    [
        (lambda: {"file": b"\0\1"}, {"value": {"file": {"$bytes": 0}}}, [b"\0\1"]),
        (
            refuse,
            {"kind": "input", "message": "a.csv is too long.", "code": "long", "values": {"limit": 9}},
            [],
        ),
        (import_if_there, {"need": "readers"}, []),
        (
            lambda: [][0],
            {
                "kind": "crash",
                "message": "Something went wrong in Python: IndexError: list index out of range",
            },
            [],
        ),
    ],
)
def test_each_outcome_of_a_call_from_the_page(function, outcome, buffers, monkeypatch):
    monkeypatch.setitem(sys.modules, "bridge.view", types.SimpleNamespace(function=function))
    monkeypatch.setattr(sys, "meta_path", [*sys.meta_path, DeferredFinder({"readers": ["left_out"]})])
    text, *rest = dispatch.call("view.function", "{}")
    assert (json.loads(text), rest) == (outcome, buffers)
