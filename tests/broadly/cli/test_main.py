import signal
import subprocess
import sys

import pytest

from tasks.folders import PY

PAIRS = """text,hypothesis,label
A dog runs 2 miles.,A dog runs 2 miles.,TEnG
A cat naps.,Some dog naps by a tree.,Other
"""


@pytest.mark.parametrize("module", ["argparse", "numpy", "broadly.comparison", "charset_normalizer"])
def test_an_interrupt_during_start_up_prints_nothing(module):
    script = f"""
import runpy, signal, sys
signal.signal(signal.SIGINT, signal.default_int_handler)
sys.addaudithook(lambda event, args: event == "import" and args[0] == {module!r} and signal.raise_signal(2))
runpy.run_module("broadly", run_name="__main__")
"""
    arguments = [sys.executable, "-c", script, "batch", "-"]
    done = subprocess.run(arguments, cwd=PY, input=PAIRS, text=True, capture_output=True)
    assert (done.returncode, done.stderr) == (128 + signal.SIGINT, "")
