import gzip
import lzma

from recipes.sources import prose, simplemma, wikdict


def test_a_definition_loses_its_labels_and_is_dropped_for_markup():
    assert list(prose.definition("cur", "(dated, rude) A dog. [from 13th c.]")) == ["cur: A dog."]
    assert not list(prose.definition("cur", "A {{l|en|dog}}."))
    assert not list(prose.definition("cur", "(dated) ."))


def test_passages_end_with_a_sentence():
    sentence = "word " * 59 + "end."
    assert [len(p.split()) for p in prose.passages([f"{sentence} {sentence}", sentence])] == [120, 60]


def test_a_dictionary_entry_is_read_by_groups(tmp_path, monkeypatch):
    entry = "bank /bæŋk/ <n>\n1. banco, banca 2.\nA firm.\n 3.\nIts office.\n2. orilla\n".encode()
    folder = tmp_path / "usr/share/dictd"
    folder.mkdir(parents=True)
    (folder / "x.dict.dz").write_bytes(gzip.compress(b"About\n" + entry))
    (folder / "x.index").write_text(f"00databaseinfo\tA\tG\nbank\tG\tB{wikdict.BASE64[len(entry) - 64]}\n")
    monkeypatch.setattr(wikdict, "unpacked", lambda package: tmp_path)
    assert list(wikdict.groups("x")) == [
        wikdict.Group("bank", "n", ["banco", "banca"], ["A firm.", "Its office."]),
        wikdict.Group("bank", "n", ["orilla"], []),
    ]


def test_a_front_coded_list_of_forms_is_read(tmp_path, monkeypatch):
    records = b"\x00\x04cani\x01\x01e" + b"\x03\x01y\xfe" + b"\x00\x02fu\xff\x06essere"
    folder = tmp_path / "simplemma/strategies/dictionaries/data"
    folder.mkdir(parents=True)
    (folder / "it.plzma").write_bytes(lzma.compress(b"SMFC1\x00\x03" + records))
    monkeypatch.setattr(simplemma, "unpacked", lambda package: tmp_path)
    assert list(simplemma.forms("it").read()) == [("cani", "cane"), ("cany", "cane"), ("fu", "essere")]
