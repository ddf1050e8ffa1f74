import csv
import io

import pytest

from broadly.files import read_pairs

ODD = "R&D_<b>|50%"
PAIRS = f"""text,hypothesis,label,mine,coarse,genre,score
A poodle is barking loudly.,A dog is barking.,entailment,entailment,yes,pets,-0.5
A man is eating a strawberry.,A man is eating a fruit.,entailment,NEUTRAL,yes,{ODD},1
A cat is asleep.,A cat is not asleep.,contradiction,contradiction,no,pets,=1+1
A woman is cooking.,The stock market fell.,neutral,,yes,,2
This row has no hypothesis.,,neutral,junk,no,pets,3
"""


@pytest.fixture
def pairs(tmp_path):
    (tmp_path / "pairs.csv").write_text(PAIRS)
    return tmp_path / "pairs.csv"


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_other_columns_never_take_the_names_of_the_results(command, pairs):
    pairs.write_text("t,h,gold,checked,margin,x,x,\nA red car.,A car.,no,yes,wide,1,2,\n")
    out = command("batch", pairs, "--csv", "--only", "aiss", "--label-column", "checked")[1]
    assert list(rows_of(out)[0])[-4:] == ["input_gold", "input_margin", "x", "x 7"]
    assert next(iter(read_pairs(out.encode()))).label == "entailment"


def test_joined_files_keep_their_columns_by_name():
    file = read_pairs(b"text,hypothesis,a,b\nA dog.,A pet.,1,2\nb,text,hypothesis,c\n3,A cat.,A pet.,4\n")
    assert [pair.others for pair in file] == [{"a": "1", "b": "2"}, {"b": "3", "c": "4"}]
