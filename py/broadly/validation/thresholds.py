"""Where each score starts to say yes: plain data, learned from labels or carried from another language."""

import json
import math
import statistics
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Self

from broadly.errors import DataFileError, InputError
from broadly.tables.container import read_file

FORMAT, VERSION = "broadly-thresholds", 1
OVERLAPS = ("unigram", "lcs", "skip-gram")
LEARNED = (*OVERLAPS, "lsi")  # LSI only where there is a language's space to learn it in
PAPER_LSI = 0.8


@dataclass(frozen=True)
class Cut:
    """An attribute's threshold, with the mean and standard deviation of the scores it was set among."""

    threshold: float
    mean: float
    deviation: float

    @classmethod
    def among(cls, scores: Sequence[float], threshold: float) -> Self:
        return cls(threshold, statistics.fmean(scores), statistics.pstdev(scores))

    def carried_to(self, scores: Sequence[float]) -> "Cut":
        """As many standard deviations from the mean of `scores` as this cut is from its own."""
        there = Cut.among(scores, self.threshold)
        if not there.deviation:
            raise InputError("Thresholds cannot be carried to pairs that all have the same score.")
        threshold = there.mean + there.deviation * (self.threshold - self.mean) / self.deviation
        return Cut(threshold, there.mean, there.deviation)


@dataclass(frozen=True)
class Thresholds:
    cuts: Mapping[str, Cut]
    source: str
    lsi: float = PAPER_LSI  # where `cuts` has none for LSI

    @classmethod
    def open(cls, path: str | Path) -> Self:
        content = read_file(path)
        try:
            saved = json.loads(content)
            if saved["format"] != FORMAT:
                raise KeyError("format")
            if saved["version"] != VERSION:
                raise DataFileError(
                    f"{path} is in thresholds format {saved['version']!r}, and this Broadly reads format "
                    f"{VERSION}. Upgrade Broadly to open it."
                )
            names = LEARNED if "lsi" in saved["attributes"] else OVERLAPS
            cuts = {name: _cut(saved["attributes"][name]) for name in names}
            return cls(cuts, str(saved.get("source", "")), _finite(saved["lsi"]))
        except DataFileError:
            raise
        except (ValueError, LookupError, TypeError, OverflowError, RecursionError):
            raise DataFileError(f"{path} does not hold thresholds as `broadly train` saves them.") from None

    @property
    def by_name(self) -> dict[str, float]:
        """The least score that says yes, for every attribute and for LSI."""
        return {"numbers": 1.0, "lsi": self.lsi} | {name: cut.threshold for name, cut in self.cuts.items()}

    def for_own_space(self) -> "Thresholds":
        """A cut that was learned in the language's space says nothing of cosines in a file's own."""
        return replace(self, cuts={name: self.cuts[name] for name in OVERLAPS})

    def carried_to(self, scores: Mapping[str, Sequence[float]], source: str) -> "Thresholds":
        """For a language without labels, given each attribute's scores on some of its pairs."""
        cuts = {name: cut.carried_to(scores[name]) for name, cut in self.cuts.items() if name in scores}
        return Thresholds(cuts, source, self.lsi)

    def to_json(self) -> dict[str, object]:
        attributes = {name: asdict(cut) for name, cut in self.cuts.items()}
        header = {"format": FORMAT, "version": VERSION, "source": self.source}
        return {**header, "attributes": attributes, "lsi": self.lsi}

    def to_bytes(self) -> bytes:
        return (json.dumps(self.to_json(), indent=2) + "\n").encode()


def _cut(saved: Mapping[str, float]) -> Cut:
    cut = Cut(_finite(saved["threshold"]), _finite(saved["mean"]), _finite(saved["deviation"]))
    if cut.deviation <= 0:
        raise ValueError(cut.deviation)
    return cut


def _finite(number: float) -> float:
    if not math.isfinite(number):
        raise ValueError(number)
    return float(number)
