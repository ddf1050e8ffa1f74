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


@pytest.mark.parametrize(
    ("unnamed", "labeller", "other"),
    [
        ("labels", "Ana", "labels-Ana"),
        ("labels", "", "labels (1)"),
        ("bo", "", "bo - Copy"),
        ("labels-ana", "Ana", "final"),
    ],
)
def test_labels_without_a_name_never_give_a_second_vote(command, labels, tmp_path, unnamed, labeller, other):
    files = labels("", "G-", name=unnamed), labels(labeller, "OO", name=other)
    status, _, err = command("merge", *files, "-o", tmp_path / "corpus.csv")
    assert (status, "does not say who labelled it" in err) == (1, True)


def test_a_file_or_a_folder_can_give_the_labeller_a_name(command, labels, tmp_path):
    (tmp_path / "cy").mkdir()
    files = [labels("", "GO", name=name) for name in ("labels-ana", "labels-bo", "cy/labels")]
    status, out, _ = command("merge", *files, "-o", tmp_path / "corpus.csv", "--json")
    assert (status, len(json.loads(out)["people"])) == (0, 3)


@pytest.mark.parametrize("link", ["hardlink_to", "symlink_to"])
def test_a_second_link_to_a_file_is_refused(command, labels, tmp_path, link):
    getattr(tmp_path / "bo.json", link)(ana := labels("", "GO", name="ana"))
    assert "named twice" in command("merge", ana, tmp_path / "bo.json", "-o", tmp_path / "corpus.csv")[2]


def test_saved_labels_and_gold_pairs_that_take_no_part_are_pointed_out(command, labels, tmp_path):
    missed, ana, gold = (
        labels("", "GO", name="labels"),
        labels("Ana", "G", name="labels-Ana"),
        labels("T", "GO"),
    )
    status, out, err = command("merge", ana, "--gold", gold, "-o", tmp_path / "corpus.csv", "--json")
    assert (status, json.loads(out)["unmatched_gold"]) == (0, ["2"])
    assert f"{missed} lies beside" in err
    assert "1 gold pair matched no pair" in err
