"""The page's messages, and the check that keeps their languages alike."""

import ast
import json
import re
import shutil
import subprocess

from tasks.environment import node_tool
from tasks.folders import PY, WEB
from tasks.types import write_types


def test_the_check_names_each_missing_or_spare_message_and_slot(tmp_path):
    write_types()
    shutil.copytree(WEB / "src/i18n", tmp_path / "src/i18n")
    (tmp_path / "src/views/nameless").mkdir(parents=True)
    path = tmp_path / "src/i18n/messages/common/pt.json"
    messages = json.loads(path.read_bytes()) | {"extra": "A mais", "rows": "{first} a {last} de {all}"}
    del messages["cancel"]
    path.write_text(json.dumps(messages))
    command = [node_tool("node"), WEB / "build/messages.mjs"]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 1
    assert set(run.stderr.splitlines()) == {
        'common/pt.json: "cancel" is missing',
        'common/pt.json: "extra" is spare',
        'common/pt.json: "rows" lacks {total}',
        'common/pt.json: "rows" has the spare slot {all}',
        'views/en.json: "nameless.title" is missing',
        'views/en.json: "nameless.summary" is missing',
    }


def coded_errors():
    """Each code that Python raises, with the names of the values that go with it."""
    for path in PY.glob("br*/**/*.py"):
        for node in ast.walk(ast.parse(path.read_bytes())):
            if isinstance(node, ast.Call) and ast.unparse(node.func) in ("InputError", "DataFileError"):
                for code in (part for argument in node.args[1:] for part in ast.walk(argument)):
                    if isinstance(code, ast.Constant):
                        yield code.value, {keyword.arg for keyword in node.keywords}


def test_each_error_with_a_code_has_a_message_that_its_values_fill():
    messages = {}
    for path in WEB.glob("src/i18n/messages/*/en.json"):
        messages |= json.loads(path.read_bytes())
    errors = list(coded_errors())
    assert errors
    for code, values in errors:
        assert set(re.findall(r"\{(\w+)\}", str(messages[f"error.{code}"]))) <= values, code
