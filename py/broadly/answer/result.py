"""The answer and its evidence, as plain data."""

from dataclasses import dataclass
from typing import Literal, get_args

from broadly.plain import Plain, plain
from broadly.sides import Side

Relation = Literal["h_more_general", "t_more_general", "equivalent", "contradiction", "neither"]
RELATIONS: tuple[Relation, ...] = get_args(Relation)
ONE_WAY: dict[Side, Relation] = {"h": "h_more_general", "t": "t_more_general"}  # by the more general side
Certainty = Literal["clear", "lean"]
Basis = Literal["model", "no-language", "too-long"]  # the last two are answered from the counts alone
Supply = Literal["same", "synonym", "kind-of", "within", "opposite"]
Clash = Literal["negation", "antonym", "number", "roles", "meaning"]
Account = Literal["own", "other", "both"]


@dataclass(frozen=True)
class Span:
    text: str
    start: int
    end: int


@dataclass(frozen=True)
class PricedWord(Span):
    """One word: what it costs, or who supplies it."""

    bits: float
    left_over: bool
    link: Supply | None
    supplier: Span | None  # in the other sentence
    reversed_by: Span | None  # the negation, quantifier, hedge or "or" that turns this word round
    counts_for: Account  # whose residual its bits are part of
    chain: list[str]  # the lexicon's way from the supplier up to this word
    broader: Span | None  # for a turned word, the word of the other sentence that covers it


@dataclass(frozen=True)
class Claim:
    residual: float  # the bits that this sentence claims and the other does not supply
    words: list[PricedWord]


@dataclass(frozen=True)
class Conflict:
    kind: Clash
    t: Span | None
    h: Span | None

    def span(self, side: Side) -> Span | None:
        return self.t if side == "t" else self.h


@dataclass(frozen=True)
class Answer:
    relation: Relation
    margin: float  # T's residual less H's: positive when H is the more general side
    certainty: Certainty
    probabilities: dict[Relation, float]
    basis: Basis
    t: Claim
    h: Claim
    conflict: float  # the bits that the two sentences set against each other
    conflicts: list[Conflict]
    alternative: Relation | None = None  # the second likeliest relation, when the model is unsure

    def claim(self, side: Side) -> Claim:
        return self.t if side == "t" else self.h

    def to_json(self) -> "Plain[Answer]":
        return plain(self)

    def mirrored(self) -> "Answer":
        """The answer for the two sentences swapped."""
        return Answer(
            _MIRRORED.get(self.relation, self.relation),
            0 - self.margin,
            self.certainty,
            {name: self.probabilities[_MIRRORED.get(name, name)] for name in self.probabilities},
            self.basis,
            self.h,
            self.t,
            self.conflict,
            [Conflict(each.kind, each.h, each.t) for each in self.conflicts],
            self.alternative and _MIRRORED.get(self.alternative, self.alternative),
        )


_MIRRORED: dict[Relation, Relation] = {"h_more_general": "t_more_general", "t_more_general": "h_more_general"}
