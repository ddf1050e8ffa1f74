"""The runs of the paper's Table 1 (section 2.3): three voters, alone and combined."""

from collections.abc import Mapping
from typing import NamedTuple

from broadly.validation.overlap import ATTRIBUTES

VOTERS = ("lcs", "skip-gram", "lsi")


class Run(NamedTuple):
    title: str
    voters: tuple[str, ...]

    def vote(self, says: Mapping[str, bool]) -> bool:
        """More than half must say yes: one of one, both of two, two of three."""
        return 2 * sum(says[voter] for voter in self.voters) > len(self.voters)


RUNS = {
    **{name: Run(attribute.title, (name,)) for name, attribute in ATTRIBUTES.items()},
    "lsi": Run("LSI", ("lsi",)),
    "overlap-vote": Run("LCS & skip-grams", ("lcs", "skip-gram")),
    "vote": Run("LCS & skip-grams & LSI", VOTERS),
}
