"""Several people's labels into one corpus: check each against the gold pairs, then take the majority."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from broadly.errors import InputError
from broadly.evaluation.agreement import fleiss_kappa, observed_agreement
from broadly.exercises.judgements import Category, Judgements, Sentences
from broadly.exercises.unnamed import refuse_second_votes

MIN_GOLD_ACCURACY = 0.7
MIN_VOTES = 1


class LabellerStanding(NamedTuple):
    labeller: str
    labelled: int
    gold_labelled: int
    gold_right: int
    trusted: bool


class MergedPair(NamedTuple):
    id: str
    sentences: Sentences
    votes: Counter[Category]
    label: Category | None
    is_gold: bool


class LabellerAgreement(NamedTuple):
    pairs: int
    # The chance that two people who labelled the same pair gave it the same label.
    observed: float | None
    kappa: float | None


@dataclass(frozen=True)
class Corpus:
    people: list[LabellerStanding]
    pairs: list[MergedPair]
    # The ids of the gold pairs that are in nobody's file.
    unmatched_gold: list[str]

    @property
    def agreement(self) -> LabellerAgreement:
        """Gold pairs are left out, since people were kept for agreeing on them."""
        shared = [
            list(pair.votes.elements()) for pair in self.pairs if pair.votes.total() > 1 and not pair.is_gold
        ]
        return LabellerAgreement(len(shared), observed_agreement(shared), fleiss_kappa(shared))


def merge(
    people: Sequence[Judgements],
    gold: Judgements | None = None,
    *,
    min_gold_accuracy: float = MIN_GOLD_ACCURACY,
    min_votes: int = MIN_VOTES,
) -> Corpus:
    if not 0 <= min_gold_accuracy <= 1:
        raise InputError("The least accuracy on gold pairs is a share from 0 to 1, such as 0.7.")
    refuse_second_votes(people)
    people = _one_for_each_labeller(people)
    answers = gold.labels if gold else {}
    standings = [_standing(person, answers, min_gold_accuracy) for person in people]
    if gold and not any(standing.gold_labelled for standing in standings):
        raise InputError(f"Nobody labelled a pair of {gold.source}. Put the gold pairs among those to label.")
    trusted = [person for person, standing in zip(people, standings, strict=True) if standing.trusted]
    if not trusted:
        scores = ", ".join(f"{s.labeller} {s.gold_right}/{s.gold_labelled}" for s in standings)
        raise InputError(f"Nobody got {min_gold_accuracy:.0%} of the gold pairs right: {scores}.")
    ids = {sentences: id for person in people for sentences, id in person.ids.items()}
    pairs = []
    for sentences, id in ids.items():
        votes = Counter(person.labels[sentences] for person in trusted if sentences in person.labels)
        label = answers.get(sentences) or _majority(votes, min_votes)
        pairs.append(MergedPair(id, sentences, votes, label, sentences in answers))
    unmatched = [gold.ids[sentences] for sentences in answers if sentences not in ids] if gold else []
    return Corpus(standings, pairs, unmatched)


def _one_for_each_labeller(files: Sequence[Judgements]) -> list[Judgements]:
    """One person may hand in several files, but may not vote twice on a pair."""
    people: dict[str, Judgements] = {}
    for file in files:
        if earlier := people.get(file.labeller.casefold()):
            if earlier.labels.keys() & file.labels.keys():
                raise InputError(
                    f"{earlier.source} and {file.source} both have {file.labeller}'s labels "
                    "for the same pairs. Give only the later one, or change one name if they are two people."
                )
            file = Judgements(
                file.labeller, file.source, earlier.ids | file.ids, earlier.labels | file.labels
            )
        people[file.labeller.casefold()] = file
    return list(people.values())


def _standing(person: Judgements, answers: Mapping[Sentences, Category], required: float) -> LabellerStanding:
    marks = [person.labels[pair] is answer for pair, answer in answers.items() if pair in person.labels]
    accuracy = sum(marks) / len(marks) if marks else 0
    return LabellerStanding(
        person.labeller, len(person.labels), len(marks), sum(marks), not answers or accuracy >= required
    )


def _majority(votes: Counter[Category], min_votes: int) -> Category | None:
    """The label with more than half of the votes."""
    if votes.total() < min_votes:
        return None
    return next((label for label, count in votes.items() if 2 * count > votes.total()), None)
