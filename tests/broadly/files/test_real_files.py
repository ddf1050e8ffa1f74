"""Files as they are really saved, joined and exported: no row is lost or misread, and guesses are told."""

import csv
import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from bridge import label, pair_files
from broadly.corpus import lines
from broadly.corpus.reading import CorpusReader
from broadly.errors import InputError
from broadly.files import Choices, read_pairs
from broadly.files.formats import package

INPUTS = Path(__file__).parent / "inputs"
E, N, C = "entailment", "neutral", "contradiction"
DOG, CAT = ("A dog runs.", "An animal runs."), ("A cat naps.", "A pet naps.")
DOG_ROW, CAT_ROW = (",".join(pair) for pair in (DOG, CAT))


def read(text, /, **choices):
    return read_pairs(text.encode(), Choices(**choices))


def sides(file):
    return [pair.error or (pair.text, pair.hypothesis) for pair in file]


def documents(path):
    return [document for entry in CorpusReader([path]) for document in entry]


def saved(book):
    book.save(data := io.BytesIO())
    return data.getvalue()


@pytest.mark.parametrize(
    ("name", "last_text", "labels"),
    [
        ("bom_hash_header.csv", "Elle achète des pêches.", [None, None]),
        ("label_and_gold.jsonl", "A beagle naps.", [N, E]),
        ("short_labels.csv", "Un ave canta.", [E, C, N]),
        ("context_column.jsonl", "A cat purrs.", [E, N, C]),
        ("nested_export.json", "A bird sings.", [E, N]),
        ("problem_set.xml", "Every beagle barks. Rex is a beagle.", [E]),
        ("merged_premise.xlsx", "A beagle sleeps.", [E, N, C]),
    ],
)
def test_sample_files_are_read(name, last_text, labels):
    pairs = list(read_pairs(INPUTS / name))
    assert (pairs[-1].text, [pair.error or pair.label for pair in pairs]) == (last_text, labels)


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("one-bad-byte.csv", "line 3: these bytes are not UTF-8"),
        ("strict.xlsx", "Strict"),
        ("zipped_pairs.zip", "unpack it first"),
        ("cells-15M.xlsx", "too many cells. The limit is"),
        ("same-id-a.table", "one of Broadly's tables"),
    ],
)
def test_sample_files_are_refused_with_their_cause(name, cause):
    with pytest.raises(InputError, match=cause):
        read_pairs(INPUTS / name)


def test_sample_corpora_are_read():
    assert documents(INPUTS / "bom_hash_corpus.txt")[1] == "Un épagneul est un chien."
    assert documents(INPUTS / "cp1252_opens_with_symbol_corpus.txt")[0] == "¿Dónde está el perro?"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("first", "#¿«€“…-é")
def test_the_first_character_does_not_change_the_encoding(encoding, first):
    pair = (f"{first}Un «\xa0café\xa0» dort.", "Der „Fuß“ ist müde.")
    assert sides(read_pairs("\t".join(pair).encode(encoding))) == [pair]


@pytest.mark.parametrize("word", ["bébé", "it’s", "“so”", "собака", "🐶", "\ufeff"])
@pytest.mark.parametrize("order", [1, -1])
def test_mixed_encodings_are_refused_however_far_apart(tmp_path, monkeypatch, word, order):
    monkeypatch.setattr(lines, "BLOCK", 4096)
    parts = [f"{word},b\n".encode(), f"{DOG_ROW}\n".encode() * 2_000, "café,b\n".encode("cp1252")]
    (path := tmp_path / "mixed.csv").write_bytes(b"t,h\n" + b"".join(parts[::order]))
    with pytest.raises(InputError, match="line 2,003:" if order == 1 else "line 2:"):
        read_pairs(path)
    with pytest.raises(InputError, match="line 2,003:"):
        documents(path)


@pytest.mark.parametrize("separator", ",;\t")
@pytest.mark.parametrize("cell", ["x, y " * 40_000 + "z", "A dog runs, a cat naps\n" * 500 + "z"], ids=len)
def test_a_quoted_cell_may_be_of_any_size(separator, cell):
    csv.writer(text := io.StringIO(), delimiter=separator).writerows([["t", "h"], [cell, "b"], CAT])
    limit = csv.field_size_limit()
    assert sides(read(text.getvalue())) == [(cell, "b"), CAT]
    assert csv.field_size_limit() == limit


def test_quotes_that_never_close_swallow_no_row():
    assert len(read("t,h\n" + 'a","b\n' * 20_000)) == 20_000


@pytest.mark.parametrize(
    "text",
    [
        f"{DOG_ROW}\ntext,hypothesis\n{CAT_ROW}\n",
        f"Week 3\n{DOG_ROW}\ntext,hypothesis\n{CAT_ROW}\n",
        f"{DOG_ROW}\n{CAT_ROW}\ntext,hypothesis\n",
        f"narrow,wide\n{DOG_ROW}\ntext,hypothesis\n{CAT_ROW}\n",
        f"text,hypothesis\n{DOG_ROW}\nPremise,Hypothesis\n{CAT_ROW}\n",
        f"text,hypothesis\n{DOG_ROW}\nid,hypothesis,text\n7,{CAT[1]},{CAT[0]}\n",
    ],
)
def test_joined_files_keep_every_pair(text):
    file = read(text)
    assert (sides(file), file.notes[-1].kind) == ([DOG, CAT], "joined")


def test_a_pair_of_words_that_could_name_columns_is_a_pair():
    assert sides(read("t,h\noak,tree\npremise,statement")) == [("oak", "tree"), ("premise", "statement")]


def test_a_header_far_down_is_no_pair():
    assert sides(read(f"{DOG_ROW}\n" * 60 + f"text,hypothesis\n{CAT_ROW}")) == [DOG] * 60 + [CAT]


def test_a_pair_that_does_not_fit_the_header_below_it_is_an_error():
    above, below = sides(read(f"{DOG_ROW},yes\nid,text,hypothesis\n1,{CAT_ROW}\n"))
    assert ("above the header on line 2" in above, below) == (True, CAT)


def test_a_first_row_of_sentences_is_no_header():
    assert sides(read(f"{DOG_ROW},It is so.\n{CAT_ROW},It is.\n", text="1", hypothesis="2")) == [DOG, CAT]


@pytest.mark.parametrize(
    ("text", "choices", "kind", "said"),
    [
        ("Week 3,group B\nt,h\na,b", {}, "title", "line 1 'Week 3 group B'"),
        ("oak,tree\nelm,tree", {"text": "1", "hypothesis": "2"}, "header", "line 1 ('oak', 'tree')"),
        (f"7,{DOG_ROW}", {}, "columns", "column 2 was taken for the text"),
        ('t,h\n"open,b\nc,d\nshut",e', {}, "long-cell", "line 2"),
        ("t,h,label,gold\na,b,yes,no", {}, "label-column", "'gold', not 'label'"),
        ("t,h,verdict\na,b,yes", {}, "label-column", "'verdict' may hold labels"),
        ("t,h,label\na,b,yes\na,b,maybe", {}, "labels-unknown", "'maybe' (line 3)"),
        ("t,h,label,reverse\na,b,yes,3", {}, "labels-unknown", "column 'reverse'"),
        ("t,h,label,reverse\na,b,yes,no", {}, "reverse", "from H to T"),
        ("t,h,entailment\na,b,NO\na,b,UNKNOWN", {}, "labels-guessed", "'NO' as contradiction"),
        ('{"train": [{"t": "a", "h": "b"}], "test": [{"t": "c", "h": "d"}]}', {}, "sheet", "not 'test'"),
    ],
)
def test_each_guess_is_a_note(text, choices, kind, said):
    (note,) = read(text, **choices).notes
    assert (note.kind, said in note.message) == (kind, True)


def test_the_page_gets_the_notes_that_the_command_prints(command, tmp_path):
    (path := tmp_path / "pairs.csv").write_text("Week 3\nt,h,label\nA café.,A place.,7\n", "cp1252")
    opened = {"file": str(path), "choices": {}}
    notes = pair_files.describe(opened)["notes"]
    assert [note["kind"] for note in notes] == ["encoding", "title", "labels-unknown"]
    assert label.start(opened)["notes"] == notes[:2], "whoever labels must not see the file's labels"
    printed = command("batch", path, "--json")[2]
    assert all(note["message"] in printed for note in notes)


@pytest.mark.parametrize(
    "text",
    ["t,h,gold,label\na,b,,neutral", "t,h,gold,label\na,b,TRUE,neutral", "t,h,label,label_text\na,b,1,neu"],
)
def test_the_column_that_holds_labels_wins(text):
    assert [pair.label for pair in read(text)] == [N]


@pytest.mark.parametrize(
    ("labels", "hint"), [({"0": E, "1": N, "2": C}, "-1=unlabelled"), ({"0": E, "1": N}, "2=contradiction")]
)
def test_the_hint_gives_no_label_a_meaning_that_is_taken(labels, hint):
    with pytest.raises(InputError, match=f"--label '{hint}'"):
        read_pairs(INPUTS / "minus_one_label.jsonl", Choices(labels=labels)).require_labels()


FIELDS = {"premise": DOG[0], "hypothesis": DOG[1], "label": E}


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"features": [{"name": "premise"}], "rows": [{"row_idx": 0, "row": FIELDS}]}),
        json.dumps({"data": {"test": [FIELDS]}}),
        json.dumps({"meta": {"text": "no"}, "prediction": {"gold": N}, **FIELDS}),
        json.dumps({"premises": ["A dog", "runs."], "conclusion": DOG[1], "label": [E]}),
        f"Input.premise,Input.hypothesis,Answer.label\n{DOG_ROW},{E}",
        "<data><row>" + "".join(f"<{k}>{v}</{k}>" for k, v in FIELDS.items()) + "</row></data>",
        "<data><item " + " ".join(f'{k}="{v}"' for k, v in FIELDS.items()) + "/></data>",
        f'<c><x label="yes"><premises><p>A dog</p><p>runs.</p></premises><h>{DOG[1]}</h></x></c>',
    ],
)
def test_pairs_are_found_inside_other_structures(text):
    assert [(pair.text, pair.hypothesis, pair.label) for pair in read(text)] == [(*DOG, E)]


def test_fracas_has_three_answers():
    answers = ["yes", "no", "unknown", "undef"]
    problems = "".join(f'<problem fracas_answer="{each}"><p>a</p><h>b</h></problem>' for each in answers)
    assert [pair.label for pair in read(f"<all>{problems}</all>")] == [E, C, N, None]


def test_a_merged_cell_fills_only_its_own_rows():
    sheet = (book := openpyxl.Workbook()).active
    for row in [["t", "h"], ["a", "b"], ["c", None], [None, None], ["d", None], ["=A2", "=B2"]]:
        sheet.append(row)
    sheet.merge_cells("B2:B4")
    *pairs, missing, formulas = sides(read_pairs(saved(book)))
    assert (pairs, missing) == ([("a", "b"), ("c", "b")], "The hypothesis is missing.")
    assert "no saved values" in formulas


def test_a_workbook_is_limited_by_its_cells_and_by_the_text_in_them(monkeypatch):
    sheet = (book := openpyxl.Workbook()).active
    for row in [["t", "h"], *[["a" * 30_000, "b"]] + [[None, "b"]] * 99]:
        sheet.append(row)
    sheet.merge_cells("A2:A101")
    with pytest.raises(InputError, match="unpacks to over the limit"):
        read_pairs(saved(book), limit=1_000_000)
    monkeypatch.setattr(package, "MAX_ELEMENTS", 500)
    with pytest.raises(InputError, match="too many cells"):
        read_pairs(saved(book))


@pytest.mark.parametrize(
    ("part", "cause"), [("META-INF/manifest.xml", "OpenDocument"), ("word/document.xml", "Word")]
)
def test_other_zips_are_named(part, cause):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        archive.writestr(part, "")
    with pytest.raises(InputError, match=cause):
        read_pairs(data.getvalue())
