import json
import subprocess
import sys

import pytest

from tasks.folders import PY


@pytest.mark.parametrize("text", ["-he left", "-cold", "--so he left", "-5°C", " - so", "-", "-often"])
def test_a_sentence_may_start_with_a_hyphen(command, text):
    assert json.loads(command("compare", text, "He went.", "--json")[1])["text"] == text


@pytest.mark.parametrize("option", ["-json", "--jsno"])
def test_a_mistyped_option_is_not_a_sentence(command, option):
    with pytest.raises(SystemExit, match="2"):
        command("compare", "He left.", option)


def test_a_files_name_may_start_with_a_hyphen(command, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "-corpus.txt").write_text("a dog barks")
    assert command("table", "-corpus.txt", "-o", "-my.table")[0] == 0
    assert (tmp_path / "-my.table").exists()


def test_the_help_lists_the_commands_without_importing_them():
    arguments = [sys.executable, "-X", "importtime", "-m", "broadly", "--help"]
    done = subprocess.run(arguments, cwd=PY, capture_output=True, text=True, check=True)
    assert "Compare two sentences." in done.stdout
    assert "broadly.cli.parsing" in done.stderr
    assert "numpy" not in done.stderr
