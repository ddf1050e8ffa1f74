"""What is known of a sentence once it is read: its words, phrases, clauses and scopes."""

from dataclasses import dataclass, field
from typing import Literal

from broadly.answer.grammar import DETERMINERS, HELPING_VERBS, Kind
from broadly.answer.lexicon import ADJECTIVE, NOUN, VERB, Meaning

USUAL_DEPTH = 8  # taken for a noun that the lexicon cannot place
SENTENCE_ENDS = frozenset(".!?;:…")
SUBJECT, OBJECT, EITHER = "<subject>", "<object>", "<either>"  # any other role is a preposition


@dataclass(eq=False)
class Word:
    term: str
    start: int
    end: int
    kind: Kind
    key: str  # the lemma, or the form that stands for a group of function words
    pause: str = ""  # the punctuation before it
    capital: bool = False
    name: bool = False  # capitalised where other words are not
    animate: bool = False
    in_idiom: bool = False
    part: str = ""  # of speech, where the sentence suggests one
    meanings: list[Meaning] = field(default_factory=list)  # its own, then that of a multiword entry it is in
    amount: tuple[float, float] | None = None  # a number's least and most
    clause: "Clause" = field(init=False, repr=False)
    phrase: "Phrase | None" = field(default=None, repr=False)
    scopes: "list[Scope]" = field(default_factory=list, repr=False)

    @property
    def opens_sentence(self) -> bool:
        return not SENTENCE_ENDS.isdisjoint(self.pause)

    @property
    def depth(self) -> int:
        """For a noun, the number of senses above its likeliest one."""
        if self.part != NOUN:
            return 0
        return sum(weight == 1 for weight in self.meanings[0].broader.values()) or USUAL_DEPTH

    @property
    def is_verb(self) -> bool:
        return self.part == VERB or self.kind in HELPING_VERBS

    @property
    def is_nominal(self) -> bool:
        return self.part in (NOUN, ADJECTIVE) or self.kind in DETERMINERS or self.kind == Kind.PRONOUN


@dataclass(eq=False)
class Phrase:
    """A noun with its determiners and modifiers. In a passive, roles are those of the active."""

    role: str
    words: list[Word] = field(default_factory=list)
    head: Word | None = None

    def has(self, *kinds: Kind) -> bool:
        return any(word.kind in kinds for word in self.words)


@dataclass(eq=False)
class Clause:
    opener: Word | None = None
    parent: "Clause | None" = None  # the clause that this one interrupts or depends on
    words: list[Word] = field(default_factory=list)
    phrases: list[Phrase] = field(default_factory=list)
    topics: list[Phrase] = field(
        default_factory=list
    )  # its grammatical subjects, here or in an earlier clause
    predicate: Word | None = None  # where its first verb or auxiliary is
    verb: Word | None = None  # its first content verb


@dataclass(eq=False)
class Scope:
    """The words that an operator turns round: within them, the broader word makes the stronger claim."""

    kind: Literal["negation", "restriction"]
    operator: Word
    words: list[Word]
