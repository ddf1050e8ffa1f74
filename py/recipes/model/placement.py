"""Where a reader would not look for a cost. Labels say only how much a sentence adds, not which word does."""

from broadly.answer.links import Kinship
from broadly.answer.pairing import Tie
from broadly.answer.reading import Read
from broadly.language.grammar import Grammar

SUPPLIED = (Kinship.SYNONYM, Kinship.BROADER, Kinship.AROUND)


def misplacement(
    sides: tuple[list[Read], list[Read]], tied: tuple[list[Tie], list[Tie]], grammar: Grammar
) -> list[tuple[float, float, float]]:
    """For each word of both sides, from 0 to 1: a cost to its own sentence, to the other, and in conflict."""
    words = [
        (read, tie.link) for side in zip(sides, tied, strict=True) for read, tie in zip(*side, strict=True)
    ]
    slight = grammar.function_words - grammar.turning
    # Where the sentences differ only in order or in small words, the cost has nowhere better to go.
    differ = any(
        link.kinship < Kinship.SAME_LEMMA and read.word.kind != "punctuation" and read.word.key not in slight
        for read, link in words
    )
    turns = [any(read.word.key in grammar.turning for read in side) for side in sides]
    found = []
    for place, (read, link) in enumerate(words):
        shared, small = link.kinship == Kinship.SAME, read.word.key in slight
        wrong = (0.7 * shared + 0.3 * small) if not differ else (1 if shared else 0.5 * small)
        own = max(wrong, 0.5 * (link.firm and link.kinship in SUPPLIED))
        found.append((own, own + (0.05 if turns[place >= len(sides[0])] else 0.5), wrong))
    return found
