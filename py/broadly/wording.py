"""The verdicts and their reasons, in English, for the command, the notebook and the page.

The build writes `MESSAGES` out as the page's English, so a change here needs its six translations,
in web/src/i18n/messages/verdicts.
"""

from broadly.answer.ledger import LedgerEntry
from broadly.answer.reasons import WORDS_NAMED, Reason, reasons
from broadly.answer.result import ONE_WAY, Answer
from broadly.methods.aiss import MoreGeneral
from broadly.sides import OTHER, Side

MESSAGES = {
    "h_more_general.clear": "The second sentence, H, follows from the first, T.",
    "h_more_general.lean": "The second sentence, H, probably follows from the first, T.",
    "t_more_general.clear": "The first sentence, T, follows from the second, H.",
    "t_more_general.lean": "The first sentence, T, probably follows from the second, H.",
    "equivalent.clear": "Each sentence follows from the other: they say the same thing.",
    "equivalent.lean": "The two sentences probably say the same thing.",
    "contradiction.clear": "The two sentences contradict each other.",
    "contradiction.lean": "The two sentences probably contradict each other.",
    "neither.clear": "Neither sentence follows from the other.",
    "neither.lean": "Probably neither sentence follows from the other.",
    "h_more_general": "H follows from T",
    "t_more_general": "T follows from H",
    "equivalent": "They say the same",
    "contradiction": "They contradict",
    "neither": "Neither follows",
    "unsure": "It is unsure, between “{likelier}” and “{other}”.",
    "tie": "No verdict: its two scores are equal.",
    "unknown": "No verdict: it knows no word of {sides}.",
    "reason.equivalent": "Neither says anything of weight that the other does not.",
    "reason.more": "{side} says all that {other} says, and more: {words}.",
    "reason.beyond": "{side} goes beyond {other} with {words}.",
    "reason.negation": "One denies what the other says.",
    "reason.antonym": "They use opposites.",
    "reason.number": "Their numbers differ.",
    "reason.roles": "They use the same words, but in another order that changes the meaning.",
    "reason.meaning": "They cannot both be so.",
    "reason.clash": "{side} has {words}.",
    "reason.moved": "The place of {words} matters here.",
    "reason.weakens": "With {words}, {side} commits itself to less.",
    "reason.turned": "“{turner}” turns the direction round: there, {words} makes {side} claim less, "
    "not more.",
    "reason.covers": "“{turner}” turns the direction round: what is said of “{broader}” covers "
    "{words} too. So there {side} claims less, though its word is narrower.",
    "evidence.beyond": "What {side} says beyond {other}",
    "evidence.conflict": "What they set against each other",
    "evidence.nothing": "nothing",
    "evidence.rest": "the other words",
    "why.same": "the same as “{word}”",
    "why.synonym": "supplied by “{word}”, a synonym",
    "why.kind-of": "supplied by “{word}”, a kind of it",
    "why.within": "supplied by “{word}”, a place within it",
    "why.opposite": "supplied by its opposite, “{word}”, with a denial",
    "why.own": "{there} does not supply it",
    "why.both": "in {here}, and it blocks both directions",
    "why.other": "in {here}, but it weakens the claim",
    "why.turned": "in {here}, but “{word}” turns it round",
    "why.clash": "in {here}, and at odds with {there}",
}
MORE_GENERAL = {"h": "H is the more general", "t": "T is the more general", "tie": "a tie"}


def aiss_says(more_general: MoreGeneral) -> str:
    """In the answer's words, so that the two compare at a glance."""
    return MESSAGES["tie" if more_general == "tie" else f"{ONE_WAY[more_general]}.clear"]


def aiss_lacks(sides: list[Side]) -> str:
    return MESSAGES["unknown"].format(sides=" or ".join(side.upper() for side in sides))


def answer_says(answer: Answer) -> str:
    if answer.alternative:
        return MESSAGES["unsure"].format(
            likelier=MESSAGES[answer.relation], other=MESSAGES[answer.alternative]
        )
    return MESSAGES[f"{answer.relation}.{answer.certainty}"]


def because(answer: Answer) -> str:
    return " ".join(map(_sentence, reasons(answer)))


def ledger_title(side: Side) -> str:
    return MESSAGES["evidence.beyond"].format(side=side.upper(), other=OTHER[side].upper())


def remark(entry: LedgerEntry) -> str:
    here, there = entry["side"].upper(), OTHER[entry["side"]].upper()
    return MESSAGES[f"why.{entry['why']}"].format(here=here, there=there, word=entry["other"])


def _sentence(reason: Reason) -> str:
    side = reason.get("side", "t")
    return MESSAGES[f"reason.{reason['kind']}"].format(
        side=side.upper(),
        other=OTHER[side].upper(),
        words=_listed([f"“{word}”" for word in reason.get("words", [])]),
        turner=reason.get("turner"),
        broader=reason.get("broader"),
    )


def _listed(words: list[str]) -> str:
    if len(words) > WORDS_NAMED:
        words = [*words[: WORDS_NAMED - 1], f"{len(words) - WORDS_NAMED + 1} more"]
    return " and ".join(filter(None, [", ".join(words[:-1]), *words[-1:]]))
