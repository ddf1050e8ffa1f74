from recipes import inflection


def test_regular_forms_become_a_rule_and_a_feminine_keeps_its_plural():
    nouns = [f"{a}{b}to" for a in "bcdfgh" for b in "aeiou"] + ["menino", "menina", "pão"]
    pairs = [(f"{noun}s", noun) for noun in nouns[:30]]
    pairs += [("pães", "pão"), ("menina", "menino"), ("meninas", "menino"), ("meninos", "menino")]
    assert inflection.learn(pairs, {noun: {"n"} for noun in nouns}) == (
        [("s", "", "n")],
        [("pães", "pão", "n")],
    )
