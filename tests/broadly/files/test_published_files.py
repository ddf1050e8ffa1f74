from collections import Counter

import pytest

from broadly.errors import InputError
from broadly.files import read_pairs

PUBLISHED = {
    "AVE2007-annotated-test-EN.xml": {"entailment": 21, "non-entailment": 174, None: 7},
    "RTE3-DE-dev-set.xml": {"entailment": 410, "non-entailment": 390},
    "RTE3-FR-dev-set-3class.xml": {"entailment": 409, "contradiction": 91, "neutral": 300},
    "assin-ptbr-dev.xml": {"entailment": 116, "non-entailment": 384},
    "nmonli_test.jsonl": {"entailment": 100, "neutral": 100},
    "rte1_dev.xml": {"entailment": 283, "non-entailment": 284},
    "rte3_test.xml": {"entailment": 410, "non-entailment": 390},
    "semeval2014_SICK_trial.txt": {"entailment": 144, "contradiction": 74, "neutral": 282},
}


@pytest.mark.parametrize("name", PUBLISHED)
def test_a_published_file_is_read_whole(shared, name):
    file = read_pairs(shared / "files" / name)
    assert Counter(pair.label for pair in file if not pair.error) == PUBLISHED[name]


def test_the_malformed_italian_file_is_refused_with_its_line_and_cause(shared):
    with pytest.raises(InputError, match=r"line 2150.*bare &"):
        read_pairs(shared / "files" / "RTE3-ITA-test-set-GS.xml")


@pytest.mark.parametrize("name", ["en-ave", "en-rte3", "es-xnli", "pt-assin"])
def test_a_tsv_without_quoting_keeps_every_row(shared, name):
    path = shared / "eval" / "tune" / f"{name}.tsv"
    expected = [line.split("\t") for line in path.read_text("utf-8").rstrip("\n").split("\n")[1:]]
    for pair, (identity, text, hypothesis, label, reverse) in zip(read_pairs(path), expected, strict=True):
        assert (pair.id, pair.label, pair.reverse or "", pair.error) == (identity, label, reverse, None)
        assert (pair.text, pair.hypothesis) == (text.strip(), hypothesis.strip())
