"""Installed outside the checkout, the package brings its tables and needs no network."""

import json
import os
import subprocess
import sys

import pytest

from broadly import compare
from broadly.language import shipped_languages
from tasks.folders import ROOT

OFFLINE_COMMAND = """
import socket, sys
socket.socket = None
import broadly.cli.main, broadly.language
print(broadly.__file__, *broadly.language.shipped_languages(), file=sys.stderr)
broadly.cli.main.main(sys.argv[1:])
"""


def pip(*arguments):
    offline = ["--quiet", "--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    subprocess.run([sys.executable, "-m", "pip", *arguments, *offline], check=True)


def from_a_wheel(folder):
    pip("wheel", ROOT, "--wheel-dir", folder)
    return next(folder.glob("*.whl"))


def from_git(folder):
    if not (ROOT / ".git").exists():
        pytest.skip("needs a git checkout")
    return f"git+{ROOT.as_uri()}"


@pytest.mark.parametrize("source", [from_a_wheel, from_git])
def test_an_installed_package_compares_offline(source, tmp_path):
    site = tmp_path / "site"
    pip("install", source(tmp_path), "--target", site)
    run = subprocess.run(
        [
            sys.executable,
            "-c",
            OFFLINE_COMMAND,
            "compare",
            "She bought tulips.",
            "She bought flowers.",
            "--json",
        ],
        cwd=tmp_path,
        env={**os.environ, "PYTHONPATH": str(site)},
        capture_output=True,
        text=True,
        check=True,
    )
    assert run.stderr.split() == [str(site / "broadly/__init__.py"), *shipped_languages()]
    assert (
        json.loads(run.stdout)["aiss"]["t_h"] == compare("She bought tulips.", "She bought flowers.").aiss.t_h
    )
    assert list(site.glob("*/broadly*")), "the command was not installed"
