import shutil
import subprocess

import pytest

from tasks.folders import ROOT


@pytest.mark.skipif(not shutil.which("actionlint"), reason="needs actionlint on PATH")
def test_the_workflows_pass_actionlint():
    subprocess.run(["actionlint", *ROOT.glob(".github/workflows/*.yml")], check=True)
