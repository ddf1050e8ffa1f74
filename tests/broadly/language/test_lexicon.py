from broadly.answer.links import NO_LINK, Kinship, Link, link
from broadly.language.lexicon import NOUN, VERB, Lexicon, Sense, pack_lexicon

LEXICON = Lexicon.from_bytes(
    pack_lexicon(
        senses={
            "thing": Sense(NOUN),
            "slope": Sense(NOUN, broader=["thing"]),
            "riverside": Sense(NOUN, broader=["slope"]),
            "firm": Sense(NOUN),
            "lender": Sense(NOUN, broader=["firm"]),
            "deposit": Sense(VERB),
            "woman": Sense(NOUN),
            "nanny": Sense(NOUN, broader=["woman"]),
            "goose": Sense(NOUN),
            "fool": Sense(NOUN, broader=["thing"]),
        },
        lemmas={
            "thing": [("thing", 0)],
            "slope": [("slope", 0)],
            "shore": [("riverside", 0)],
            "firm": [("firm", 0)],
            "bank": [("riverside", 9), ("lender", 9), ("deposit", 0)],
            "woman": [("woman", 0)],
            "nanny": [("nanny", 0)],
            "goose": [("goose", 25), ("fool", 0)],
        },
        forms=[("geese", "goose", NOUN)],
        suffixes=[("s", "", NOUN), ("ed", "", VERB)],
        about={},
    )
)
KIND_OF = Link(True, Kinship.NARROWER)


def between(one, other, genders=frozenset()):
    return link(LEXICON.meaning(one), LEXICON.meaning(other), genders)


def test_hypernyms_are_followed_between_senses_not_words():
    assert between("bank", "firm") == between("shore", "thing") == KIND_OF
    assert between("firm", "bank") == Link(True, Kinship.BROADER)
    assert between("shore", "firm") == NO_LINK


def test_a_link_through_a_rare_sense_is_faint():
    assert between("goose", "thing") == Link(False, Kinship.NARROWER)


def test_nothing_is_a_kind_of_a_gender():
    assert between("nanny", "woman") == KIND_OF
    genders = frozenset(["woman"])
    assert between("nanny", "woman", genders) == between("woman", "nanny", genders) == NO_LINK


def test_a_chain_names_each_step_by_its_lemma():
    assert LEXICON.chain("shores", "things") == ["shore", "slope", "thing"]
    assert LEXICON.chain("shore", "firm") == []


def test_an_inflection_reaches_only_its_own_part_of_speech():
    parts = {form: {use.part for use in LEXICON.uses(form)} for form in ("banked", "banks", "sloped")}
    assert parts == {"banked": {VERB}, "banks": {NOUN}, "sloped": set()}
    assert LEXICON.stems("geese") == ["goose"]
