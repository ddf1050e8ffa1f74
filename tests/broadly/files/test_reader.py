import csv
import io
import json
import zipfile

import openpyxl
import pytest
from hypothesis import given
from hypothesis import strategies as st

from broadly.errors import InputError
from broadly.files import Choices, ColumnsNeeded, read_pairs
from broadly.files.spreadsheet import csv_line

HEADER = ["text", "hypothesis", "label"]
ROWS = [
    ["O cão, já velho, não ladra.", "Há um cão; é velho.", "entailment"],
    ['She said "no" twice.', "¿Habló él?", "neutral"],
]
OBJECTS = [dict(zip(HEADER, row, strict=True)) for row in ROWS]


def delimited(rows, separator=",", **options):
    text = io.StringIO()
    csv.writer(text, delimiter=separator, **options).writerows(rows)
    return text.getvalue()


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for title, rows in sheets.items():
        sheet = book.create_sheet(title)
        for row in rows:
            sheet.append(row)
    data = io.BytesIO()
    book.save(data)
    return data.getvalue()


def read(content, name=None, **choices):
    return read_pairs(
        content.encode() if isinstance(content, str) else content, Choices(**choices), name=name
    )


def sides(file):
    return [(pair.text, pair.hypothesis) for pair in file]


CSV = delimited([HEADER, *ROWS])
XML = (
    "<corpus>"
    + "".join(f'<pair value="{y}"><t>\n {t}\n</t><h>{h}</h></pair>' for t, h, y in ROWS)
    + "</corpus>"
)
SAVED_AS = {
    "csv": CSV,
    "semicolons": delimited([HEADER, *ROWS], ";"),
    "excel's sep line": "sep=;\n" + delimited([HEADER, *ROWS], ";"),
    "quoted tsv": delimited([HEADER, *ROWS], "\t", quoting=csv.QUOTE_ALL),
    "unquoted tsv": "\n".join("\t".join(row) for row in [HEADER, *ROWS]),
    "pasted cells with no header": delimited(ROWS, "\t"),
    "bom": CSV.encode("utf-8-sig"),
    "utf-16": CSV.encode("utf-16"),
    "windows-1252": CSV.encode("cp1252"),
    "old mac line ends": CSV.replace("\r\n", "\r"),
    "title and empty rows": delimited([["Week 3, group B"], [], HEADER, ["", "", ""], ROWS[0], [], ROWS[1]]),
    "two files joined": delimited([HEADER, ROWS[0], HEADER, ROWS[1]]),
    "two files with a bom joined": "".join("\ufeff" + delimited([HEADER, row]) for row in ROWS),
    "markdown table": "".join(f"| {' | '.join(row)} |\n" for row in [HEADER, [":---"] * 3, *ROWS]),
    "json lines with a bom joined": "".join(f"\ufeff{json.dumps(item)}\n" for item in OBJECTS),
    "json as pandas splits it": json.dumps({"columns": HEADER, "index": [0, 1], "data": ROWS}),
    "other names and order": delimited(
        [[" Gold Label", "SENTENCE_B", "Sentence A"], *(r[::-1] for r in ROWS)]
    ),
    "copied from markdown": f"```json\n{json.dumps(OBJECTS, indent=1)}\n```\n",
    "json lines": "\n\n".join(map(json.dumps, OBJECTS)),
    "json list": json.dumps(OBJECTS, indent=1),
    "json list in an object": json.dumps({"tags": ["a"], "data": OBJECTS}),
    "json columns": json.dumps({name: [item[name] for item in OBJECTS] for name in HEADER}),
    "json as pandas writes it": json.dumps(
        {name: dict(enumerate(row[at] for row in ROWS)) for at, name in enumerate(HEADER)}
    ),
    "remarks in the header": delimited([["Text (T)", "Hypothesis (H)", "Label (ours)"], *ROWS]),
    "json lists": json.dumps(ROWS),
    "xml": XML,
    "xml saved in another encoding": ('\n<?xml version="1.0" encoding="UTF-8"?>' + XML).encode("utf-16"),
    "xlsx": workbook(
        Notes=[["Read me", "first"]], Pairs=[["Week 3"], [], *([None, *r] for r in [HEADER, *ROWS])]
    ),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_every_way_of_saving_gives_the_same_pairs(way):
    file = read(SAVED_AS[way])
    assert [[pair.text, pair.hypothesis, pair.label] for pair in file] == ROWS
    assert len(file) == 2
    assert not any(pair.error for pair in file)


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("pair", [("NÃO", "AÇÃO"), ("€ ½ ™", "©"), ("Été", "Œuf")])
def test_short_and_symbolic_files_are_decoded_rightly(pair, encoding):
    assert sides(read(delimited([["t", "h"], pair]).encode(encoding))) == [pair]


def test_stray_quotes_in_a_tsv_swallow_no_row():
    pairs = [
        ('"Stop, he said', "a"),
        ('it was 6"', "b"),
        ("c", '"open'),
        ("d", 'shut"'),
        ('"Hi" she said', "e"),
    ]
    assert sides(read("t\th\n" + "\n".join(map("\t".join, pairs)))) == pairs


sentences = st.text('ab é,;\t"\n<{', min_size=1, max_size=12).map(lambda middle: f"x{middle}y")


@given(st.lists(st.tuples(sentences, sentences), min_size=1, max_size=4), st.sampled_from(",;"))
def test_whatever_csv_writes_is_read_back(pairs, separator):
    assert sides(read(delimited([["t", "h"], *pairs], separator))) == pairs


def test_a_pasted_cell_may_hold_a_line_break():
    file = read('t\th\na\t"b\nc"\nd\te\n')
    assert [(pair.line, pair.hypothesis) for pair in file] == [(2, "b\nc"), (4, "e")]


def test_pasted_markup_is_cells_not_xml():
    assert sides(read("<b>A dog barks.</b>\t<i>It is loud.</i>")) == [
        ("<b>A dog barks.</b>", "<i>It is loud.</i>")
    ]


def test_bad_rows_are_reported_in_place():
    file = read('t,h\na,b\nc\nRed, ripe fruit,Fruit\n"open,d\n#N/A,e\nf,g\n')
    errors = {pair.line: pair.error for pair in file if pair.error}
    assert len(file) == 6
    assert errors == {
        3: "The hypothesis is missing.",
        4: "The row has 3 cells where 2 are expected. Put double quotes around a sentence that holds ','.",
        6: "The text is the spreadsheet error #N/A.",
    }


def test_bad_json_lines_are_reported_in_place():
    lines = ['{"text": "a"', "[1]", '{"text": [], "hypothesis": "b"}', "[" * 50_000, json.dumps(OBJECTS[0])]
    errors = [pair.error for pair in read("\n".join(lines))]
    assert [error and error[:17] for error in errors] == [
        "Not valid JSON: E",
        "Not a JSON object",
        "The text is not a",
        "Not valid JSON: N",
        None,
    ]


@pytest.mark.parametrize("first", ["Week 3", "[]", '[{"text": "a"}]', "null"])
@pytest.mark.parametrize("name", [None, "pairs.jsonl"])
def test_a_bad_first_line_does_not_hide_json_lines(first, name):
    file = read("\n".join([first, *map(json.dumps, OBJECTS)]), name)
    assert [bool(pair.error) for pair in file] == [True, False, False]


def test_json_in_a_cell_is_a_sentence():
    assert sides(read('t\th\n{"a": 1}\t{"b": 2}\n')) == [('{"a": 1}', '{"b": 2}')]


@pytest.mark.parametrize("row", ["Well, a dog runs.,It moves.", "A dog runs.,Yes, it moves.,"])
def test_an_unquoted_comma_is_noticed_in_a_row_without_a_label(row):
    split, spaced = read(f"t,h,label\n{row}\nA dog runs., It moves., It does.\n")
    assert "Put double quotes" in split.error
    assert spaced.error is None


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("t,h\na,b\n", "If a column holds them"),
        ("t,h,gold\na,b,\n", "column 'gold' gives none"),
        ("t,h,label\na,,yes\n", "Line 2: The hypothesis is missing"),
    ],
)
def test_a_file_without_labels_is_told_why(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content).require_labels()


def test_unknown_columns_are_offered_then_picked():
    content = "Made on;Monday\nn;narrow;wide\n1;oak;tree\n"
    with pytest.raises(ColumnsNeeded) as needed:
        read(content)
    assert needed.value.layout.titles == ["n", "narrow", "wide"]
    assert sides(read(content, text="Narrow", hypothesis="3")) == [("oak", "tree")]
    assert len(read(content, text="2", hypothesis="3", header=False)) == 3
    with pytest.raises(ColumnsNeeded, match="no column 'broad'"):
        read(content, text="narrow", hypothesis="broad")


def test_a_wordy_header_is_not_taken_for_a_pair():
    with pytest.raises(ColumnsNeeded):
        read(delimited([["The first sentence", "The second sentence", "Verdict"], *ROWS]))


def test_the_lists_of_a_json_object_are_its_sheets():
    file = read(json.dumps({"train": OBJECTS[:1], "test": OBJECTS[1:]}), sheet="test")
    assert (file.layout.sheets, sides(file)) == (("train", "test"), [tuple(ROWS[1][:2])])


def test_a_sheet_can_be_picked():
    data = workbook(One=[["t", "h"], ["a", "b"]], Two=[["t", "h"], [1984, "a year"]])
    assert sides(read(data)) == [("a", "b")]
    assert sides(read(data, sheet="two")) == [("1984", "a year")]


@pytest.mark.parametrize("room", [0, 300, 10**6])
def test_a_sheet_reads_the_same_whether_or_not_its_rows_are_kept(monkeypatch, room):
    monkeypatch.setattr("broadly.files.formats.workbook.MOST_BYTES_KEPT", room)
    pairs = [(f"A dog runs {n} miles.", "It runs.") for n in range(60)]
    file = read(workbook(Pairs=[["t", "h"], *pairs]))
    assert sides(file) == sides(file) == pairs


def test_a_sheet_with_only_a_header_is_passed_over():
    assert read(workbook(Template=[HEADER], Filled=[HEADER, *ROWS])).layout.grid.sheet == "Filled"
    with pytest.raises(InputError, match="header but no pairs"):
        read(workbook(Template=[HEADER]))


def labelled(column, spellings, **choices):
    return read(
        delimited([["t", "h", column], *(["a", "b", label] for label in spellings.split())]), **choices
    )


E, N, C, NOT = "entailment", "neutral", "contradiction", "non-entailment"


@pytest.mark.parametrize(
    ("column", "spellings", "expected"),
    [
        ("label", "Entailment NEUTRAL contradiction -", [(E, None), (N, None), (C, None), (None, None)]),
        ("label", "TEG TEnG Other", [(E, NOT), (E, E), (NOT, None)]),
        ("label", "t_more_general neither", [(N, E), (N, N)]),
        ("label", "E N C", [(E, None), (N, None), (C, None)]),
        ("label", "Y N", [(E, None), (NOT, None)]),
        ("value", "YES NO UNKNOWN", [(E, None), (NOT, None), (None, None)]),
        ("entailment", "YES NO UNKNOWN", [(E, None), (C, None), (N, None)]),
        ("label", "ENTAILMENT CONTRADICTION UNKNOWN", [(E, None), (C, None), (N, None)]),
        ("entailment", "Entailment Paraphrase None", [(E, NOT), (E, E), (NOT, None)]),
        ("entailment", "Entailment None", [(E, None), (NOT, None)]),
    ],
)
def test_labels_mean_what_their_scheme_says(column, spellings, expected):
    assert [(pair.label, pair.reverse) for pair in labelled(column, spellings)] == expected


def test_numbers_as_labels_are_never_guessed():
    with pytest.raises(InputError, match=r"'1' \(line 2\).*--label '1=entailment'"):
        labelled("label", "1 -1").require_labels()
    file = labelled("label", "1 -1", labels={"1": "yes", "-1": "unlabelled"})
    file.require_labels()
    assert [pair.label for pair in file] == [E, None]


def test_both_forms_of_ave():
    pair = '<c><pair id="7" value="YES"><q>Who?</q><t doc="x">Ann sang.</t><h>Ann is it.</h></pair></c>'
    question = """<c><q id="1"><q_str>Who sang?</q_str>
        <a id="1_1" value="VALIDATED"><a_str>Ann</a_str><t_str>Ann sang.</t_str></a></q></c>"""
    assert [(p.id, p.text, p.hypothesis, p.label) for p in [*read(pair), *read(question)]] == [
        ("7", "Ann sang.", "Ann is it.", E),
        ("1_1", "Ann sang.", "Who sang? Ann", E),
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("\n \n", "is empty"),
        ("text,hypothesis\n", "no pairs"),
        ("One sentence.\nAnother one.\n", "fewer than two columns"),
        ('[{"text": "a",\n"hypothesis": }]', "line 2: Not valid JSON"),
        ('{"text": }\n{"text"}\n', "no pair that can be read. Line 1: Not valid JSON"),
        ("<c>\n<pair><t>R & D</t></pair></c>", "line 2.*bare &"),
        ('[{"t": "a",\n"h": "b"},\n]', "Remove the comma|trailing comma"),
        ('[{"t": "a", // ours\n"h": "b"}]', "Remove the comment"),
        ("<html>\n<p>Not found</p></html>", "no <pair>"),
        ('<!DOCTYPE c [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><c>&b;</c>', "entity 'a'"),
        (SAVED_AS["xlsx"][:900], "damaged"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as .xlsx"),
        (bytes(range(256)), "not text"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_an_unreadable_file_is_refused_with_its_cause(content, cause):
    with pytest.raises(InputError, match=cause):
        read(content)


def test_files_that_are_or_unpack_past_the_limit_are_refused():
    with pytest.raises(InputError, match="is over the limit of 1 MB"):
        read_pairs(b"a" * 1_000_001, limit=1_000_000)
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", "a" * 1_000_001)
    with pytest.raises(InputError, match="unpacks to over the limit"):
        read_pairs(packed.getvalue(), limit=1_000_000)


@given(st.text("'-= a", max_size=5).map(lambda start: f"{start}x".strip()))
def test_only_our_own_csv_loses_the_apostrophes_that_guard_it(text):
    ours = csv_line(["text", "hypothesis", "votes_TEG"]) + csv_line([text, "b", 1])
    assert sides(read(ours)) == [(text, "b")]
    assert sides(read(delimited([["t", "h"], [text, "b"]]))) == [(text, "b")]


def test_written_cells_are_never_formulas():
    line = csv_line(["=1+1", " @SUM(A1)", "-2 degrees", "a;=b", -2.5, None])
    assert line == '"\'=1+1","\' @SUM(A1)","\'-2 degrees","a;=b",-2.5,""\n'
