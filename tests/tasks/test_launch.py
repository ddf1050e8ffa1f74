import functools
import subprocess
import sys
from importlib import metadata

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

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
