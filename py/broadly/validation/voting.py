"""The runs of the paper's Table 1 (section 2.3): three voters, alone and combined."""

from collections.abc import Mapping
from typing import NamedTuple

from broadly.validation.overlap import ATTRIBUTES

VOTERS = ("lcs", "skip-gram", "lsi")


class Ballot(NamedTuple):
    title: str
    about: str
    voters: tuple[str, ...]

    def vote(self, says: Mapping[str, bool]) -> bool:
        """More than half must say yes: one of one, both of two, two of three."""
        return 2 * sum(says[voter] for voter in self.voters) > len(self.voters)


RUNS = {
    **{name: Ballot(attribute.title, attribute.about, (name,)) for name, attribute in ATTRIBUTES.items()},
    "lsi": Ballot("LSI", "The cosine of T and H in a space where words of like use lie close.", ("lsi",)),
    "overlap-vote": Ballot("LCS & skip-grams", "Yes only if both say so.", ("lcs", "skip-gram")),
    "vote": Ballot("LCS & skip-grams & LSI", "The majority of the three.", VOTERS),
}
