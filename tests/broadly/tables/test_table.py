import random
from pathlib import Path

import pytest

from broadly import Table, compare
from broadly.corpus.indexing import build_table
from broadly.errors import DataFileError
from broadly.tables import container, joint, postings, recent
from broadly.tables.container import pack, pack_integers
from tasks.folders import ROOT

GOOD = build_table(["a b", "b c", "a b c"])


@pytest.mark.parametrize("frequent_rows", [0, 7, 512])
def test_joint_counts_are_exact_however_rows_are_held(monkeypatch, frequent_rows):
    monkeypatch.setattr(joint, "MOST_FREQUENT_ROWS", frequent_rows)
    monkeypatch.setattr(postings, "BLOCK_POSTINGS", 100)
    monkeypatch.setattr(joint, "LOOKUPS_AT_ONCE", 200)
    monkeypatch.setattr(recent, "ALWAYS_KEPT", 5)
    monkeypatch.setattr(recent, "ROWS_KEPT", 24)
    chance = random.Random(1)
    vocabulary = [f"w{rank}" for rank in range(60)]
    documents = [chance.choices(vocabulary, [1 / (rank + 1) for rank in range(60)], k=8) for _ in range(300)]
    table = Table.from_bytes(build_table(", ".join(document) for document in documents))

    def together(x, y):
        return sum(x in document and y in document for document in documents)

    for _ in range(60):
        xs, ys = (chance.choices(table.terms, k=chance.randint(0, 25)) for _ in "xy")
        assert table.counts(xs, ys).xy.tolist() == [[together(x, y) for y in ys] for x in xs]
    ys = vocabulary[:11]
    for y, counts in zip(ys, table.counts_with_all(ys), strict=True):
        assert counts.xy.ravel().tolist() == [together(x, y) for x in table.terms]
        assert counts.y.item() == together(y, y)


def test_rare_words_can_be_left_out():
    table = Table.from_bytes(build_table(["a b", "", "b b c", "?"], min_documents=2))
    assert (table.terms, table.documents, table.frequency("b")) == (["b"], 2, 2)


def test_a_table_saved_in_format_1_still_opens():
    table = Table.open(Path(__file__).parents[2] / "oracle/format-1.bin")
    aiss = compare("mango", "fruit", table=table).aiss
    assert (table.documents, aiss.t_h, aiss.h_t) == (16, 0.2, 1.0)


def test_every_cut_and_every_changed_byte_is_refused_by_name():
    for place in range(len(GOOD)):
        for damaged in (GOOD[:place], GOOD[:place] + bytes([GOOD[place] ^ 1]) + GOOD[place + 1 :]):
            with pytest.raises(DataFileError, match=r"mine\.bin is (damaged|not a Broadly table)"):
                Table.from_bytes(damaged, "mine.bin")


def table_file(kind="table", version=1, about=None, **changes):
    sections = {
        "terms": b"a\nb\n",
        "frequencies": pack_integers([2, 1]),
        "blocks": pack_integers([0]),
        "postings/0": pack_integers([0, 1, 1]),
    }
    changed = {name.replace("_", "/"): content for name, content in changes.items()}
    return pack(kind, version, {"documents": 2, **(about or {})}, sections | changed)


# Row 0 is in documents 1, 2 and 302. Row 1 is nested in it, at places 0 and 2.
FORMAT_2 = {
    "version": 2,
    "about": {"documents": 303},
    "frequencies": pack_integers([3, 2]),
    "postings_0": bytes([1, 1, 255]) + pack_integers([300]),
    "nested_rows": pack_integers([1]),
    "nested_hosts": pack_integers([0]),
    "nested_blocks": pack_integers([0]),
    "nested_postings_0": bytes([0, 2]),
}


@pytest.mark.parametrize(("changes", "rows"), [({}, [[0, 1], [1]]), (FORMAT_2, [[1, 2, 302], [1, 302]])])
def test_the_documented_layout_is_read(changes, rows):
    table = Table.from_bytes(table_file(**changes))
    assert [table.postings[row].tolist() for row in (0, 1)] == rows


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"kind": "lexicon"}, "not a Broadly table"),
        ({"version": 3}, "Upgrade Broadly"),
        ({"about": {"documents": 10**12}}, "number of documents"),
        ({"about": {"language": "../en"}}, "language"),
        ({"about": {"clitics": 3}}, "header"),
        ({"terms": b"a\na\n"}, "terms do not match"),
        ({"terms": b"\xff\nb\n"}, "terms"),
        ({"frequencies": pack_integers([3, 1])}, "impossible frequencies"),
        ({"frequencies": b"abc"}, "frequencies"),
        ({"blocks": pack_integers([1])}, "blocks"),
        ({"postings_0": pack_integers([0, 1])}, "postings do not match"),
        ({"postings_0": pack_integers([0, 0, 1])}, "impossible documents"),
        ({"postings_0": pack_integers([0, 1, 2])}, "impossible documents"),
        ({"postings_0": pack_integers([1, 2**32 - 1, 1])}, "impossible documents"),
        (FORMAT_2 | {"postings_0": bytes([1, 1, 255])}, "postings do not match"),
        (FORMAT_2 | {"nested_postings_0": bytes([0])}, "postings do not match"),
        (FORMAT_2 | {"nested_postings_0": bytes([0, 3])}, "impossible documents"),
        (FORMAT_2 | {"nested_rows": pack_integers([2])}, "impossible rows"),
        (FORMAT_2 | {"nested_hosts": pack_integers([2])}, "impossible rows"),
        (FORMAT_2 | {"nested_hosts": b""}, "impossible rows"),
        (FORMAT_2 | {"nested_hosts": pack_integers([1])}, "in a nested one"),
    ],
)
def test_inconsistent_content_is_refused(changes, message):
    with pytest.raises(DataFileError, match=f"mine.bin .*{message}"):
        Table.from_bytes(table_file(**changes), "mine.bin").counts(["a"], ["b"])


@pytest.mark.parametrize("limit", ["MAX_FILE_BYTES", "MAX_EXPANDED_BYTES", "MAX_LINES"])
def test_an_oversized_table_is_refused(monkeypatch, tmp_path, limit):
    (tmp_path / "big.bin").write_bytes(GOOD)
    monkeypatch.setattr(container, limit, 2)
    with pytest.raises(DataFileError, match=r"big\.bin is too large"):
        Table.open(tmp_path / "big.bin")


def test_the_id_follows_from_the_content_whatever_the_header_says():
    honest, edited = (Table.open(ROOT / f"tests/broadly/files/inputs/same-id-{x}.table") for x in "ab")
    assert (honest.id, edited.id) == ("own-4afd79", "own-633ef7")


@pytest.mark.parametrize("path", sorted(ROOT.glob("data/*/table.bin")), ids=lambda path: path.parent.name)
def test_a_shipped_table_states_its_true_id(path):
    assert Table.open(path, shipped=True).id == Table.open(path).id


def test_a_missing_table_is_named(tmp_path):
    with pytest.raises(DataFileError, match=r"Cannot read .*absent\.bin"):
        Table.open(tmp_path / "absent.bin")
