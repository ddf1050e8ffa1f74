from broadly.answer.lexicon import NOUN, VERB, Lexicon, Sense, pack_lexicon
from broadly.answer.links import is_a

LEXICON = Lexicon.from_bytes(
    pack_lexicon(
        senses={
            "thing": Sense(NOUN),
            "slope": Sense(NOUN, broader=["thing"]),
            "riverside": Sense(NOUN, broader=["slope"]),
            "firm": Sense(NOUN),
            "lender": Sense(NOUN, broader=["firm"]),
            "deposit": Sense(VERB),
            "goose": Sense(NOUN),
        },
        lemmas={
            "thing": [("thing", 0)],
            "slope": [("slope", 0)],
            "shore": [("riverside", 0)],
            "firm": [("firm", 0)],
            "bank": [("riverside", 9), ("lender", 9), ("deposit", 0)],
            "goose": [("goose", 0)],
        },
        forms=[("geese", "goose", NOUN)],
        suffixes=[("s", "", NOUN), ("ed", "", VERB)],
        about={},
    )
)


def test_hypernyms_are_followed_between_senses_not_words():
    bank, shore, firm, thing = map(LEXICON.meaning, ["bank", "shore", "firm", "thing"])
    assert is_a(bank, firm)
    assert is_a(shore, bank)
    assert is_a(shore, thing)
    assert not is_a(shore, firm)


def test_an_inflection_reaches_only_its_own_part_of_speech():
    assert LEXICON.parts("banked") == {VERB: 1}
    assert LEXICON.parts("banks") == {NOUN: 1}
    assert LEXICON.meaning("geese").lemma == "goose"
    assert LEXICON.parts("sloped") == {}
