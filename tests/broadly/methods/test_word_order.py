import json

import pytest

from bridge.words import choices
from broadly import BroadlyError, Table, order_words
from broadly.corpus.indexing import build_table
from broadly.language import load_language, shipped_languages
from broadly.methods.generality import association_ranks
from broadly.methods.word_list import split_list

# Every poodle is a dog and every dog an animal: f(poodle) = 1, f(dog) = 2, f(cat) = 2, f(animal) = 4.
CORPUS = ["poodle dog animal", "dog animal", "cat animal", "animal", "cat", "stone"]
WORDS = "poodle, stone, Cat, animal, dog, zebra"


@pytest.fixture(scope="module")
def table():
    return Table.from_bytes(build_table(CORPUS))


def links(order):
    return {(link.specific, link.general) for link in order.links}


def test_subsumption_needs_four_documents_in_five(table):
    order = order_words(WORDS, "subsumption", table=table)
    assert links(order) == {("poodle", "dog"), ("poodle", "animal"), ("dog", "animal")}
    assert [(word.word, word.generality) for word in order.words] == [
        ("animal", 2),
        ("dog", 1),
        ("poodle", 0),
    ]
    assert (order.unlinked, order.unknown) == (["cat", "stone"], ["zebra"])


def test_subsumptions_second_condition_is_a_parameter(table):
    # P(poodle|animal) = 1/4, while P(poodle|dog) = P(dog|animal) = 1/2.
    assert links(order_words(WORDS, "subsumption", table=table, converse=0.5)) == {("poodle", "animal")}


def test_the_relaxed_form_admits_more_and_drops_what_a_chain_implies(table):
    chain = {("poodle", "dog"), ("dog", "animal")}
    assert links(order_words(WORDS, "relaxed", table=table)) == {*chain, ("cat", "animal")}
    assert links(order_words(WORDS, "relaxed", table=table, threshold=0.5)) == chain


def test_textrank_counted_by_hand(table):
    order = order_words(WORDS, table=table)
    dog = 0.15 + 0.85 * 0.15 / 2  # poodle shares its score between dog and animal
    animal = 0.15 + 0.85 * (0.15 / 2 + dog + 0.15)
    assert [(word.word, word.rank) for word in order.words] == [
        ("animal", 1),
        ("dog", 2),
        ("cat", 3),
        ("poodle", 3),
    ]
    assert [word.generality for word in order.words] == pytest.approx([animal, dog, 0.15, 0.15])


def test_chi_square_ranks_counted_by_hand(table):
    # χ² is 2.4 for poodle with dog, 1.5 for dog with animal, and 0.6 for poodle with animal.
    none = float("inf")
    ranks = association_ranks(["poodle", "dog", "animal", "cat"], table)
    assert ranks.tolist() == [[none, 1, 2, none], [1, none, 2, none], [2, 1, none, 3], [none, none, 1, none]]
    assert links(order_words(WORDS, "chi-square", table=table)) == {("cat", "animal"), ("animal", "dog")}


@pytest.mark.parametrize("typed", ["dog animal", "dog\r\nanimal\n", " Dog; ANIMAL;; dog", ["animal", "dog"]])
def test_a_list_is_read_however_it_is_parted(table, typed):
    assert order_words(typed, table=table) == order_words("dog,animal", table=table)


@pytest.mark.parametrize(
    ("words", "options", "message"),
    [
        ("dog, zebra", {}, "at least two words that the table knows. It lacks: zebra"),
        (" ".join(f"w{n}" for n in range(301)), {}, "301 words; the limit is 300"),
        (WORDS, {"method": "size"}, "no method 'size'"),
        (WORDS, {"threshold": 0.5}, "TextRank has no threshold"),
        (WORDS, {"method": "relaxed", "threshold": 80}, "from 0 to 1"),
    ],
)
def test_bad_input_is_named(table, words, options, message):
    with pytest.raises(BroadlyError, match=message):
        order_words(words, table=table, **options)


def test_a_missing_value_among_the_words_is_named(table):
    with pytest.raises(BroadlyError, match="string, not float"):
        order_words(["dog", float("nan")], table=table)


def test_the_comma_of_a_number_parts_nothing():
    assert split_list("1,000,dog, 3,4") == ["1,000", "dog", " 3", "4"]


@pytest.mark.parametrize(
    "typed",
    [
        "1. poodle\n2. hot dog\n3. animal",
        "1.poodle\r\n2.hot dog\r\n3.animal\r\n",
        " 9) poodle\n10) hot dog\n10) animal",
        "(1) poodle, (2) hot dog, (3) animal",
        "1. poodle 2. hot dog 3. animal",
        "1\tpoodle\n2\thot dog\n3\tanimal",
        "1 - poodle\n2 - hot dog\n3 - animal",
        "1.\npoodle\n2.\nhot dog\n3.\nanimal",
        "a) poodle\nb) hot dog\nc) animal",
        "I. poodle\nII. hot dog\nIII. animal",
        "• poodle\n• hot dog\n• animal",
    ],
)
def test_a_list_may_be_numbered(table, typed):
    order = order_words(typed, table=table)
    assert ([each.word for each in order.words], order.unknown) == (["animal", "poodle"], ["hot dog"])


def test_a_number_that_is_an_entry_or_part_of_one_stays():
    entries = ["4 wheel drive", "3.5", "1984.", "7 up", "catch 22", "u.s.", "12"]
    assert split_list("\n".join(entries)) == entries


def test_the_command_orders_lists_and_writes_a_graph(command):
    _, out, _ = command("words", "poodle", "animal", "dog", "--json")
    assert [word["word"] for word in json.loads(out)["words"]] == ["animal", "dog", "poodle"]
    assert '"poodle" -> "dog";' in command("words", 'poodle" dog\\', "--dot")[1]
    assert "Not in the table: qzxqz" in command("words", "poodle", "dog", "qzxqz")[1]


@pytest.mark.parametrize("code", shipped_languages())
def test_the_page_starts_from_each_languages_own_list(code):
    example = choices({"lang": code, "table": None, "measure": "laplace", "terms": "words"})["example"]
    assert example == load_language(code).description["words"]
    assert order_words(example, lang=code).links
