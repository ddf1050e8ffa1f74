"""data/accuracy.json: the figures that the page shows beside its two verdicts."""

from collections.abc import Mapping
from typing import Any

from broadly.methods.measures import MEASURES
from broadly.methods.terms import TERM_KINDS
from tasks.report.measuring import Measured

VERSION = 1
# From the task that tests most of the relation to the one that tests least.
ANSWER_TASKS = {
    "relation": "naming which of the five relations holds",
    "three-way": "telling entailment, contradiction and neither apart",
    "two-way": "telling whether T entails H",
}
DIRECTION = "finding the general side of a one-way entailment"


def accuracy(results: Mapping[str, Measured]) -> dict[str, Any]:
    """For each language, the fullest task that covers all the pairs of its first set."""
    languages: dict[str, Any] = {}
    for measured in results.values():
        tasks = measured.tasks
        whole = [name for name in ANSWER_TASKS if name in tasks and tasks[name].pairs == measured.pairs]
        if measured.set.first_of_language and whole and "direction" in tasks:
            languages[measured.set.lang] = _language(measured, whole[0])
    return {"version": VERSION, "languages": languages}


def _language(measured: Measured, task: str) -> dict[str, Any]:
    title, direction = measured.set.source.title, measured.variants["direction"]
    answer = measured.tasks[task].systems["answer"].accuracy
    aiss = {
        measure: {
            terms: round(direction.systems[f"aiss:{measure}:{terms}"].accuracy, 4) for terms in TERM_KINDS
        }
        for measure in MEASURES
    }
    return {
        "answer": {
            "right": round(answer, 4),
            "pairs": measured.pairs,
            "set": title,
            "task": ANSWER_TASKS[task],
        },
        "aiss": {"right": aiss, "pairs": direction.pairs, "set": title, "task": DIRECTION},
    }
