import csv
import io

from broadly.files import read_pairs


def test_other_columns_never_take_the_names_of_the_results(command, tmp_path):
    pairs = tmp_path / "pairs.csv"
    pairs.write_text("t,h,gold,checked,margin,x,x,\nA red car.,A car.,no,yes,wide,1,2,\n")
    out = command("batch", pairs, "--csv", "--only", "aiss", "--label-column", "checked")[1]
    assert next(csv.reader(io.StringIO(out)))[-4:] == ["input_gold", "input_margin", "x", "x 7"]
    assert next(iter(read_pairs(out.encode()))).label == "entailment"


def test_joined_files_keep_their_columns_by_name():
    file = read_pairs(b"text,hypothesis,a,b\nA dog.,A pet.,1,2\nb,text,hypothesis,c\n3,A cat.,A pet.,4\n")
    assert [pair.others for pair in file] == [{"a": "1", "b": "2"}, {"b": "3", "c": "4"}]
