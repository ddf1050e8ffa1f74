import functools
import json
import shutil
import socket
import subprocess
import sys
import types
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from bridge import dispatch
from bridge.deferred import DeferredFinder
from broadly.errors import InputError
from tasks import cache, serve
from tasks.browser import chromium
from tasks.environment import pins
from tasks.folders import PY, REQUIREMENTS, ROOT, WEB
from tasks.launch import TASKS


def build(*arguments):
    return subprocess.run([sys.executable, ROOT / "build.py", *arguments], capture_output=True, text=True)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["sight"], "There is no task 'sight'"),
        (["single", "--lang", "xx"], "There is no language 'xx'"),
        (["check", "docs"], "index.html is missing"),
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


def pinned(requirements):
    return set(map(canonicalize_name, pins(REQUIREMENTS / f"{requirements}.txt")))


providers = functools.cache(metadata.packages_distributions)
# A task with heavier requirements than the tests' cannot be imported here.
CHECKABLE = [name for name, task in TASKS.items() if pinned(task.requirements) <= pinned("test")]


@pytest.mark.parametrize("task", CHECKABLE)
def test_a_task_pins_all_that_it_imports_and_all_that_those_need(task):
    packages = pinned(TASKS[task].requirements)
    needed = [Requirement(line) for package in packages for line in metadata.requires(package) or []]
    needed = {each.name for each in needed if not each.marker or each.marker.evaluate({"extra": ""})}
    assert set(map(canonicalize_name, needed)) <= packages

    absent = [module for module, names in providers().items() if canonicalize_name(names[0]) not in packages]
    script = f"import sys; sys.modules.update(dict.fromkeys({absent})); import tasks.{task}"
    assert subprocess.call([sys.executable, "-c", script], cwd=PY) == 0


def test_serving_installs_numpy_the_wheel_builder_and_the_manuals_renderer_alone():
    builder = {canonicalize_name(Requirement(line).name) for line in metadata.requires("hatchling")}
    assert pinned(TASKS["serve"].requirements) - builder == {"numpy", "hatchling", "markdown-it-py", "mdurl"}


def test_serve_moves_on_from_a_taken_port():
    with serve.listen([0]) as first, serve.listen([first.server_port, 0]) as second:
        assert second.server_port != first.server_port
        with pytest.raises(InputError, match=f"Cannot serve on port {first.server_port}"):
            serve.listen([first.server_port])


def test_on_windows_serve_asks_for_the_port_to_itself(monkeypatch):
    options = []
    monkeypatch.setattr(serve, "sys", types.SimpleNamespace(platform="win32"))
    monkeypatch.setattr(socket, "SO_EXCLUSIVEADDRUSE", "exclusive", raising=False)
    monkeypatch.setattr(socket.socket, "setsockopt", lambda _, level, option, value: options.append(option))
    serve.listen([0]).server_close()
    assert options == ["exclusive"]


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_the_workflows_pass_actionlint():
    subprocess.run(["actionlint", *ROOT.glob(".github/workflows/*.yml")], check=True)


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
