"""An association measure that a student has written, as a Python function of four counts."""

import math
import traceback
from collections.abc import Callable
from functools import lru_cache
from numbers import Real
from typing import Any

import numpy as np

from broadly.errors import InputError
from broadly.methods.measures import Measure
from broadly.tables.counts import Counts, Floats

FILENAME = "<your measure>"
SIGNATURE = "def measure(xy, x, y, n):"
# Sums of scores must stay finite too.
MAX_SCORE = 1e300


class CodeError(InputError):
    def __init__(self, message: str, line: int | None) -> None:
        super().__init__(message)
        self.line = line


def written_measure(code: str) -> Measure:
    """Runs `code`, which defines `measure(xy, x, y, n)`. Its faults, now or later, raise CodeError."""
    namespace: dict[str, Any] = {"__name__": "measure"}
    try:
        exec(compile(code, FILENAME, "exec"), namespace)
    except BaseException as error:
        raise _explain(error, "") from error
    if not callable(function := namespace.get("measure")):
        raise CodeError(f"The code must define the function: {SIGNATURE}", None)
    # One call for each pair of terms, so that `if` and `math.log` work as a beginner expects.
    on_a_grid = np.frompyfunc(lru_cache(maxsize=100_000)(_checked(function)), 4, 1)

    def score(f: Counts) -> Floats:
        with np.errstate(all="ignore"):
            return np.asarray(on_a_grid(f.xy, f.x, f.y, f.n), np.float64)

    return Measure("yours", "Your measure", "", "", score)


def _checked(function: Callable[..., object]) -> Callable[..., float]:
    first_line = getattr(getattr(function, "__code__", None), "co_firstlineno", None)

    def checked(*counts: float) -> float:
        whole = tuple(map(int, counts))
        try:
            value = function(*whole)
            if isinstance(value, Real | np.bool_) and math.fabs(value) < MAX_SCORE:
                return float(value)
        except BaseException as error:
            raise _explain(error, _given(whole), first_line) from error
        raise CodeError(
            f"measure must return a finite number, but gave {value!r:.60}{_given(whole)}.", first_line
        )

    return checked


def _given(counts: tuple[int, ...]) -> str:
    return " (with xy = {}, x = {}, y = {}, n = {})".format(*counts)


def _explain(error: BaseException, context: str, default_line: int | None = None) -> CodeError:
    """Names the student's own line, not the one deep in a library where the error was raised."""
    if isinstance(error, SyntaxError) and error.filename == FILENAME:
        return CodeError(f"{type(error).__name__}: {error.msg}.", error.lineno)
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILENAME]
    return CodeError(
        f"{type(error).__name__}: {error!s:.300}{context}.", lines[-1] if lines else default_line
    )
