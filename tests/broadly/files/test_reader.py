import csv
import io
import json
import zipfile

import pytest

from broadly.errors import InputError
from broadly.files import read_pairs

from .saving import (
    DOG,
    DOG_ROW,
    HEADER,
    INPUTS,
    OBJECTS,
    ROWS,
    C,
    E,
    N,
    delimited,
    read,
    sides,
    workbook,
)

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


def test_json_in_a_cell_is_a_sentence():
    assert sides(read('t\th\n{"a": 1}\t{"b": 2}\n')) == [('{"a": 1}', '{"b": 2}')]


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
