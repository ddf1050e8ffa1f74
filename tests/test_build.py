import json
import shutil
import subprocess
import sys
import types

import pytest

from bridge import dispatch
from bridge.deferred import DeferredFinder
from broadly.errors import InputError
from tasks import cache
from tasks.browser import chromium
from tasks.folders import REQUIREMENTS, ROOT, WEB


def build(*arguments):
    return subprocess.run([sys.executable, ROOT / "build.py", *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sight"], "There is no task 'sight'"),
        (["single", "--lang", "xx"], "There is no language 'xx'"),
        (["site", "--table", "LICENSE"], "LICENSE"),
    ],
)
def test_a_mistake_gets_a_message(arguments, message):
    result = build(*arguments)
    assert result.returncode == 1
    assert message in result.stderr
    assert "Traceback" not in result.stderr


def test_pins_name_no_host():
    assert '"resolved"' not in (WEB / "package-lock.json").read_text()
    assert not [path for path in REQUIREMENTS.iterdir() if "://" in path.read_text()]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_the_workflow_passes_actionlint():
    subprocess.run(["actionlint", ROOT / ".github/workflows/pages.yml"], check=True)


def test_a_step_runs_once_for_its_inputs_and_a_failed_one_leaves_nothing(tmp_path, monkeypatch):
    monkeypatch.setattr(cache, "CACHE", tmp_path)
    runs = []
    with pytest.raises(FileNotFoundError):
        cache.cached("step", [b"a", b"b"], lambda folder: (folder / "missing").read_text())
    folders = [cache.cached("step", inputs, runs.append) for inputs in ([b"a", b"b"], [b"ab"], [b"a", b"b"])]
    assert len(runs) == 2
    assert folders[0] == folders[2] != folders[1]
    assert set((tmp_path / "step").iterdir()) == set(folders)


def refuse():
    raise InputError("/files/3/a.csv is too long.")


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
        (refuse, {"kind": "input", "message": "a.csv is too long."}, []),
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


def test_without_a_browser_playwrights_is_tried_and_then_the_systems(tmp_path, monkeypatch):
    on_path, commands = {"apt-get": "/bin/apt-get"}, []

    def apt(command, **_):
        commands.append(command[-1])
        on_path[command[-1]] = f"/bin/{command[-1]}"

    monkeypatch.setattr(shutil, "which", on_path.get)
    monkeypatch.setattr(subprocess, "call", lambda command: commands.append(command[2]) or 1)
    monkeypatch.setattr(subprocess, "run", apt)
    playwright = types.SimpleNamespace(chromium=types.SimpleNamespace(executable_path=tmp_path / "none"))
    assert chromium(playwright) == chromium(playwright) == "/bin/chromium"
    assert commands == ["playwright", "update", "chromium"]
