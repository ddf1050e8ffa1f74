import json

import pytest

from broadly.files import read_pairs

LABELS = {"G": "TEG", "N": "TEnG", "O": "Other", "-": None}


@pytest.fixture
def labels(tmp_path):
    """Writes a labels file as the page saves it, with a letter for each pair's label."""

    def write(labeller, letters, *, name=None, version=1, order=1):
        pairs = [
            {"id": str(n), "text": f"Text {n}, é.", "hypothesis": f"Hypothesis {n}.", "label": LABELS[letter]}
            for n, letter in enumerate(letters, start=1)
        ]
        saved = {"format": "broadly-labels", "version": version, "labeller": labeller, "source": "week3.csv"}
        path = tmp_path / f"{name or labeller}.json"
        path.write_text(json.dumps(saved | {"pairs": pairs[::order]}, indent=1))
        return path

    return write


@pytest.mark.parametrize("name", ["corpus.csv", "corpus.jsonl"])
def test_the_majority_of_those_who_pass_the_gold_pairs_decides(command, labels, tmp_path, name):
    people = [
        labels("Ana", "GOGNGO"),
        labels("Bo", "GOGNNO", order=-1),
        labels("Cy", "GOGOOO"),
        labels("Careless", "GGOOOO"),
    ]
    corpus = tmp_path / name
    status, out, _ = command("merge", *people, "--gold", labels("Teacher", "GO"), "-o", corpus, "--json")
    report = json.loads(out)
    assert status == 0
    assert [person["trusted"] for person in report["people"]] == [True, True, True, False]
    assert report["labels"] == {"TEG": 2, "TEnG": 1, "Other": 2, "undecided": 1}
    # Pairs 3 to 6 have 3, 1, 0 and 3 agreeing couples of 3; the twelve votes split 4, 3 and 5.
    observed, chance = 7 / 12, (16 + 9 + 25) / 144
    kappa = (observed - chance) / (1 - chance)
    assert report["agreement"] == pytest.approx({"pairs": 4, "observed": observed, "kappa": kappa})
    assert [(pair.text, pair.label, pair.reverse) for pair in read_pairs(corpus)][2:5] == [
        ("Text 3, é.", "entailment", "non-entailment"),
        ("Text 4, é.", "entailment", "entailment"),
        ("Text 5, é.", None, None),
    ]


def test_a_spreadsheet_is_merged_like_a_saved_file(command, labels, tmp_path):
    sheet = tmp_path / "bo.csv"
    sheet.write_text("Text;Hypothesis;Label\nText  1, é.;Hypothesis 1.;teg\n", "cp1252")
    _, out, _ = command("merge", labels("Ana", "GO"), sheet, "--min-votes", 2, "-o", tmp_path / "corpus.csv")
    assert "Agreement on 1 pair: 1.00" in out
    assert "1 TEG, 0 TEnG, 0 Other, 1 undecided" in out


def test_a_merged_corpus_serves_as_gold_whatever_its_sentences_start_with(command, tmp_path):
    sheet, gold = tmp_path / "ana.csv", tmp_path / "gold.csv"
    sheet.write_text("t,h,label\n- A tulip!,- A flower!,TEG\n")
    command("merge", sheet, "-o", gold)
    assert "1 of 1" in command("merge", sheet, "--gold", gold, f"-o{tmp_path / 'corpus.csv'}")[1]


def test_one_person_may_hand_in_two_parts_but_not_vote_twice(command, labels, tmp_path):
    corpus, first = tmp_path / "corpus.csv", labels("Ana", "G-")
    status, out, _ = command("merge", first, labels("Ana", "-O", name="rest"), "-o", corpus, "--json")
    assert (status, [person["labelled"] for person in json.loads(out)["people"]]) == (0, [2])
    before = corpus.read_bytes()
    status, _, err = command("merge", first, labels("ana", "OO", name="again"), "-o", corpus)
    assert (status, corpus.read_bytes()) == (1, before)
    assert "for the same pairs" in err


def test_what_cannot_be_merged_is_refused_with_its_cause(command, labels, tmp_path):
    ana, corpus = labels("Ana", "G-"), tmp_path / "corpus.csv"
    yes = tmp_path / "yes.csv"
    yes.write_text("t,h,label\na,b,yes\n")
    refusals = {
        "version 2": [labels("Later", "G", version=2), "-o", corpus],
        "Nobody labelled a pair of": [ana, "--gold", labels("Elsewhere", "-G"), "-o", corpus],
        "Ana 0/1": [ana, "--gold", labels("Strict", "O"), "-o", corpus],
        "named twice": [yes, f"{tmp_path}/./yes.csv", "-o", corpus],
        "TEG or TEnG": [yes, "-o", corpus],
        "one of the inputs": [yes, "-o", yes],
    }
    for cause, arguments in refusals.items():
        status, _, err = command("merge", *arguments)
        assert status == 1
        assert cause in err
    assert not corpus.exists()
