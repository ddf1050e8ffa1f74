"""A set with a question of each kind, and hand-ins for it."""

import json

from broadly.exercises.packing import pack
from broadly.exercises.sets import Exercise, Question

QUESTIONS = (
    Question(
        "relation", "She bought tulips.", "She bought flowers.", "h_more_general", "A tulip is a flower."
    ),
    Question("aiss", "I saw a sparrow.", "I saw a bird.", "t"),
    Question("label", "It rains.", "The shop is shut.", "Other"),
    Question("write", "A red car stopped.", "A sample.", note="Drop a word.", goal="h_more_general"),
)
SET = Exercise("Week <3> & more", "en", "braun-blanquet", "units", QUESTIONS)
RIGHT = ["h_more_general", "t", "Other", "A car stopped."]
PAGE = "https://example.org/broadly/"


def saved(name, answers=RIGHT, **changes):
    hand_in = {"format": "broadly-hand-in", "version": 1, "set": SET.id, "name": name, "answers": answers}
    return json.dumps(hand_in | changes).encode()


def code(name, answers):
    return f"broadly1.{pack([SET.id, name, answers])}.end"
