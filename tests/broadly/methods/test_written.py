import pytest

import broadly
from broadly.methods.written import CodeError, written_measure


def aiss(table, measure):
    return broadly.compare("the dog and the cat", "an animal", table=table, measure=measure).aiss


def test_a_written_measure_scores_like_the_one_it_copies(oracle_table):
    code = "def measure(xy, x, y, n):\n    if xy == 0:\n        return -x / n\n    return xy / y - x / n"
    written, shipped = aiss(oracle_table, written_measure(code)), aiss(oracle_table, "added-value")
    assert (written.t_h, written.h_t) == pytest.approx((shipped.t_h, shipped.h_t))
    assert written.t_h != written.h_t


@pytest.mark.parametrize(
    ("code", "line", "message"),
    [
        ("k = 1\ndef measure(xy, x, y, n)\n    return 1", 2, "SyntaxError"),
        (
            "def measure(xy, x, y, n):\n    k = 0\n    return xy / k",
            3,
            r"ZeroDivisionError.*with xy = \d+, x",
        ),
        ("import json\ndef measure(*counts):\n    return json.loads('')", 3, "JSONDecodeError"),
        ("\ndef measure(xy, x, y, n):\n    xy / y", 2, "finite number, but gave None"),
        ("def measure(*counts):\n    return float('nan')", 1, "gave nan"),
        ("def measure(xy):\n    return 1", 1, "TypeError"),
        ("def measure(*counts):\n    return measure()", 2, "RecursionError"),
        ("raise SystemExit", 1, "SystemExit"),
        ("def score(): pass", None, "must define"),
    ],
)
def test_a_fault_names_the_students_own_line(oracle_table, code, line, message):
    with pytest.raises(CodeError, match=message) as fault:
        aiss(oracle_table, written_measure(code))
    assert fault.value.line == line
