"""Each kind of inference that the answer handles, on sentences written for these tests."""

import pytest

from broadly import compare

FOLLOWS, EQUIVALENT, CONTRADICTS, NEITHER = "h_more_general", "equivalent", "contradiction", "neither"
REPORT = "After a stormy debate on Tuesday, the city council accepted a new bridge over the harbour."

CASES = {
    "hypernyms by sense": [
        ("I ate a strawberry.", "I ate fruit.", FOLLOWS),
        ("The cat devours the mouse.", "The cat eats the mouse.", FOLLOWS),
        ("The cat sleeps.", "The man sleeps.", NEITHER),
        ("A surgeon examined the child.", "A doctor examined the boy.", NEITHER),
        ("Mary lives in Paris.", "Mary lives in France.", FOLLOWS),
    ],
    "added detail": [
        ("The cat eats the mouse in the garden.", "The cat eats the mouse.", FOLLOWS),
        ("A man walks with a person.", "A man walks.", FOLLOWS),
        ("She drinks tea and coffee.", "She drinks tea.", FOLLOWS),
        ("She drinks tea.", "She drinks tea or coffee.", FOLLOWS),
    ],
    "association": [
        ("Tom owns a Ferrari.", "Tom owns a car.", FOLLOWS),
        ("She drinks tea.", "She drinks coffee.", NEITHER),
        ("This painting is a fake.", "This painting is genuine.", NEITHER),
        ("The students took a hard exam.", "The students passed the exam.", NEITHER),
    ],
    "a summary that rewords": [
        (REPORT, "The city council backed a new bridge.", FOLLOWS),
        (REPORT, "The city council rejected a new bridge.", CONTRADICTS),
        (REPORT, "The city council of Leeds accepted a new bridge.", NEITHER),
        (REPORT, "The council built a bridge.", NEITHER),
    ],
    "inflection and synonyms": [
        ("Geese are swimming in the lake.", "A bird swims.", FOLLOWS),
        ("He purchased a car.", "He bought an automobile.", EQUIVALENT),
        ("She doesn’t smoke.", "SHE DOES NOT SMOKE", EQUIVALENT),
    ],
    "multiword entries": [
        ("They play table tennis.", "They play ping pong.", EQUIVALENT),
        ("She has a guinea pig.", "She has a pig.", NEITHER),
        ("A black cat crossed the road.", "A cat crossed the road.", FOLLOWS),
    ],
    "antonyms": [
        ("The door is open.", "The door is closed.", CONTRADICTS),
        ("The book is on the table.", "The book is under the table.", CONTRADICTS),
        ("A black dog is running.", "A white dog is running.", NEITHER),
        ("The man is tall.", "The woman is short.", NEITHER),
        ("The soup is hot.", "The soup is not cold.", FOLLOWS),
        ("The door is open.", "The door is not closed.", EQUIVALENT),
    ],
    "negation": [
        ("I have no pets.", "I have no cats.", FOLLOWS),
        ("I never eat meat.", "I ate pork.", CONTRADICTS),
        ("I don't like dogs.", "I like animals.", NEITHER),
        ("She didn't buy a hat, but she bought cake.", "She didn't buy a hat, but she bought food.", FOLLOWS),
        ("A man without a hat is running.", "A man is running.", FOLLOWS),
        ("Nobody came.", "John did not come.", FOLLOWS),
    ],
    "quantifiers and conditions": [
        ("All birds fly.", "All sparrows fly.", FOLLOWS),
        ("Every dog is a poodle.", "Every dog is an animal.", FOLLOWS),
        ("All students passed.", "Most students passed.", FOLLOWS),
        ("All students passed.", "Some students did not pass.", CONTRADICTS),
        ("Some students passed.", "Some students did not pass.", NEITHER),
        ("All doctors are graduates.", "All graduates are doctors.", NEITHER),
        ("Not all birds fly.", "Some birds do not fly.", EQUIVALENT),
        ("Most cats hunt.", "Most animals hunt.", NEITHER),
        ("Few people like snakes.", "Few people like cobras.", FOLLOWS),
        ("If an animal barks, I run.", "If a dog barks, I run.", FOLLOWS),
        ("If it rains, the street is wet.", "If the street is wet, it rains.", NEITHER),
    ],
    "what is not asserted": [
        ("He tried to open the door.", "He opened the door.", NEITHER),
        ("It will rain.", "It might rain.", FOLLOWS),
    ],
    "numbers": [
        ("I have twenty-five cats.", "I have 25 cats.", EQUIVALENT),
        ("It costs $1,000.", "It costs 1000 dollars.", EQUIVALENT),
        ("It costs $5.", "It costs €5.", NEITHER),
        ("It costs more than $400.", "It costs more than $50.", FOLLOWS),
        ("She is six.", "She is under ten.", FOLLOWS),
        ("The level is -5.", "The level is 5.", CONTRADICTS),
        ("She has five children.", "She has more than three children.", FOLLOWS),
        ("She has three children.", "She has more than three children.", CONTRADICTS),
    ],
    "passives and roles": [
        ("The dog bit the man.", "The man bit the dog.", NEITHER),
        ("The dog bit the man.", "The man was bitten by the dog.", EQUIVALENT),
        ("The dog bit the man.", "The dog was bitten by the man.", NEITHER),
        ("She flew from London to Rome.", "She flew from Rome to London.", NEITHER),
        ("A red car hit a blue van.", "A blue car hit a red van.", NEITHER),
        ("I lost my keys.", "I lost your keys.", NEITHER),
        ("He left because she cried.", "She cried because he left.", NEITHER),
        ("He ate before he slept.", "He slept after he ate.", EQUIVALENT),
        ("John sold the car to Mary.", "Mary bought the car from John.", EQUIVALENT),
        ("Ann married Bob.", "Bob married Ann.", EQUIVALENT),
        ("Tom is taller than Bill.", "Bill is shorter than Tom.", EQUIVALENT),
        ("Tom is taller than Bill.", "Bill is taller than Tom.", CONTRADICTS),
    ],
    "unknown words": [
        ("Zorblax visited Quuxville.", "Fnord visited Quuxville.", NEITHER),
        ("Zorblax visited Quuxville.", "Someone visited Quuxville.", FOLLOWS),
        ("???", "A dog barks.", NEITHER),
    ],
}


@pytest.mark.parametrize(
    ("text", "hypothesis", "relation"),
    [
        pytest.param(*case, id=f"{kind}: {case[0]} / {case[1]}")
        for kind, cases in CASES.items()
        for case in cases
    ],
)
def test_relation(text, hypothesis, relation):
    assert compare(text, hypothesis).answer.relation == relation


def test_the_evidence_names_the_supplier_and_what_is_left_over():
    answer = compare("She bought tulips.", "She bought flowers.").answer
    flowers = answer.h.words[-1]
    assert (flowers.link, flowers.supplier.text, flowers.bits) == ("kind-of", "tulips", 0)
    assert [word.text for word in answer.t.words if word.left_over] == ["tulips"]
    assert (answer.h.residual, answer.certainty) == (0, "clear")
    assert answer.margin == answer.t.residual > 0


def test_the_evidence_shows_where_the_direction_turns():
    answer = compare("All birds fly.", "All small birds fly.").answer
    (small,) = (word for word in answer.h.words if word.left_over)
    assert (small.text, small.reversed_by.text, small.counts_for) == ("small", "All", "other")
    assert answer.t.residual == small.bits


def test_a_contradiction_names_its_words():
    (conflict,) = compare("The soup is hot.", "The soup is cold.").answer.conflicts
    assert (conflict.kind, conflict.t.text, conflict.h.text) == ("antonym", "hot", "cold")


@pytest.mark.parametrize(
    ("text", "hypothesis", "relation"),
    [
        ("the child eats mango", "the child eats fruit", FOLLOWS),
        ("the poodle", "the dog", FOLLOWS),
        ("the cat eats the mouse in the garden", "the cat eats the mouse", FOLLOWS),
        ("the mango", "the ball", NEITHER),
    ],
)
def test_a_table_without_a_lexicon_answers_from_counts_alone(oracle_table, text, hypothesis, relation):
    assert compare(text, hypothesis, table=oracle_table).answer.relation == relation
