"""Answer validation on a labelled file: Table 1 of Kozareva, Vázquez & Montoyo 2006, with Kappa and z."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import combinations
from typing import NamedTuple

from broadly.evaluation.agreement import CRITICAL_Z, cohen_kappa, fleiss_kappa, z_test
from broadly.evaluation.metrics import Interval, measure
from broadly.validation.voting import RUNS, VOTERS


class OnYes(NamedTuple):
    precision: float
    recall: float
    f: float
    accuracy: float
    interval: Interval  # of the accuracy


@dataclass(frozen=True)
class RunResult:
    title: str
    precision: float
    recall: float
    f: float
    accuracy: float
    interval: Interval
    z: float  # positive where the three voters' vote is the more accurate
    significant: bool


@dataclass(frozen=True)
class Agreement:
    voters: tuple[str, ...]
    kappa: float | None


@dataclass(frozen=True)
class TableOne:
    pairs: int
    yes: int
    runs: dict[str, RunResult]
    agreement: list[Agreement]


def on_yes(entails: Sequence[bool], says: Sequence[bool]) -> OnYes:
    """Precision, recall and F on the YES pairs (equations 1 to 3), and accuracy on all."""
    outcomes = [((str(right), str(said)),) for right, said in zip(entails, says, strict=True)]
    metrics = measure(outcomes, ("True", "False"))
    yes = metrics.classes["True"]
    return OnYes(yes.precision, yes.recall, yes.f, metrics.accuracy, metrics.interval)


def table_one(
    entails: Sequence[bool], says: Sequence[Mapping[str, bool]], others: Mapping[str, str]
) -> TableOne:
    """`says` has each pair's `Validation.runs`, and also those of `others`, which gives titles by name."""
    titles = {**{name: run.title for name, run in RUNS.items()}, **others}
    votes = {name: [row[name] for row in says] for name in titles}
    titles["always-yes"], votes["always-yes"] = "Always yes", [True] * len(says)
    figures = {name: on_yes(entails, run) for name, run in votes.items()}

    def result(name: str) -> RunResult:
        z = z_test(figures["vote"].accuracy, figures[name].accuracy, len(says))
        return RunResult(titles[name], *figures[name], z, abs(z) > CRITICAL_Z)

    agreement = [Agreement((a, b), cohen_kappa(votes[a], votes[b])) for a, b in combinations(VOTERS, 2)]
    agreement.append(Agreement(VOTERS, fleiss_kappa([[row[voter] for voter in VOTERS] for row in says])))
    return TableOne(len(says), sum(entails), {name: result(name) for name in titles}, agreement)
