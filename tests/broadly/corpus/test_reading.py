import bz2
import gzip
import io
import json
import lzma
import tarfile
import zipfile
from xml.sax.saxutils import escape

import openpyxl
import pytest

from broadly.corpus import lines, reading, wikipedia
from broadly.corpus.reading import CorpusReader
from broadly.errors import InputError

DOCUMENTS = ["O cão é um animal.", "A maçã é uma fruta."]
TEXT = "\n".join(DOCUMENTS) + "\n"
RECORDS = "".join(json.dumps({"id": i, "text": text}) + "\n" for i, text in enumerate(DOCUMENTS))


def zipped(members):
    with zipfile.ZipFile(data := io.BytesIO(), "w") as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def tarred(members):
    with tarfile.open(fileobj=(data := io.BytesIO()), mode="w") as archive:
        for name, content in members.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return data.getvalue()


def workbook():
    openpyxl.Workbook().save(data := io.BytesIO())
    return data.getvalue()


def dump(*pages):
    return (
        '<mediawiki xmlns="http://www.mediawiki.org/xml/export-0.11/"><siteinfo><namespaces>'
        '<namespace key="0" /><namespace key="14">Categoria</namespace></namespaces></siteinfo>'
        f"{''.join(pages)}</mediawiki>"
    ).encode()


def page(*revisions, namespace=0, extra=""):
    texts = "".join(f"<revision><text>{escape(text)}</text></revision>" for text in revisions)
    return f"<page><title>Title</title><ns>{namespace}</ns>{extra}{texts}</page>"


def documents(reader):
    return [" ".join(document.split()) for entry in reader for document in entry if document.strip()]


@pytest.fixture
def reader(tmp_path):
    def of(name, content, **options):
        (tmp_path / name).write_bytes(content)
        return CorpusReader([tmp_path / name], **options)

    return of


HALVES = {"./a.txt": DOCUMENTS[0].encode(), "b/c.txt": DOCUMENTS[1].encode(), "__MACOSX/._a.txt": b"junk"}
SAME_CORPUS = {
    "plain.txt": TEXT.encode(),
    "windows.txt": TEXT.replace("\n", "\r\n\r\n").encode("cp1252"),
    "mac.txt": TEXT.replace("\n", "\r").encode("utf-8-sig"),
    "notepad.txt": TEXT.encode("utf-16"),
    "text.gz": gzip.compress(TEXT.encode()),
    "text.bz2": bz2.compress(TEXT[:9].encode()) + bz2.compress(TEXT[9:].encode()),
    "misnamed.txt": lzma.compress(TEXT.encode()),
    "folder.zip": zipped(HALVES),
    "folder.tgz": gzip.compress(tarred(HALVES)),
    "records.jsonl.gz": gzip.compress(RECORDS.encode()),
    "records": RECORDS.replace('"text"', '"Content"').encode(),
    "joined.jsonl": b"".join(line.encode("utf-8-sig") for line in RECORDS.splitlines(keepends=True)),
    "strings.jsonl": "\n\n".join(map(json.dumps, [*DOCUMENTS, None])).encode(),
    "fenced": f"```json\n{RECORDS}```\n".encode(),
    "coloured.txt": f"\x1b[1;32m{TEXT}\x1b[0m".encode(),
    "wiki.xml.bz2": bz2.compress(dump(page(TEXT))),
}


@pytest.mark.parametrize("name", SAME_CORPUS)
def test_every_form_of_a_corpus_reads_the_same(reader, name):
    assert documents(reader(name, SAME_CORPUS[name])) == DOCUMENTS


def test_a_file_that_is_reached_twice_counts_once(tmp_path):
    (tmp_path / "a.txt").write_bytes(TEXT.encode())
    assert documents(CorpusReader([tmp_path / "a.txt", tmp_path])) == DOCUMENTS


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16", "cp1252"])
@pytest.mark.parametrize("lead", range(20, 26))
def test_the_encoding_does_not_depend_on_where_a_block_ends(reader, monkeypatch, encoding, lead):
    monkeypatch.setattr(lines, "BLOCK", 8)
    text = "a" * lead + "\r\nçãé€ de\r\nfim"
    assert documents(reader("late.txt", text.encode(encoding))) == text.splitlines()


REFUSED = {
    "cut.gz": (gzip.compress(TEXT.encode())[:-6], "damaged or cut short"),
    "cut.zip": (zipped(HALVES)[:-30], "damaged or cut short"),
    "cut.tgz": (gzip.compress(tarred(HALVES))[:-4], "damaged or cut short"),
    "cut.xml": (dump(page(TEXT))[:-5], "damaged or cut short"),
    "deep.gz": (gzip.compress(gzip.compress(gzip.compress(gzip.compress(b"a")))), "packed more than"),
    "text.zst": (b"\x28\xb5\x2f\xfd\x00", "packed with zstd"),
    "mixed.txt": ("é\n".encode() * 30_000 + "é\n".encode("cp1252"), "line 30,001: these bytes"),
    "picture.png": (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "is not .*text"),
    "book.xlsx": (workbook(), "an office document"),
    "page.html": (b"<!DOCTYPE html><p>Text", "XML or HTML"),
    "array.json": (b'[{"text": "a"}]', "not JSON Lines"),
    "broken.jsonl": (RECORDS.encode() + b'\n{"text": ', "line 4: this is not JSON"),
    "fields.jsonl": (b'{"review": "a"}', r"line 1: the record has no field “text”, only \['review'\]"),
    "number.jsonl": (b'{"text": 5}', "line 1: the text is not a string"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_is_refused_by_name(reader, name):
    content, cause = REFUSED[name]
    with pytest.raises(InputError, match=f"{name}.*{cause}"):
        documents(reader(name, content))


def test_the_field_can_be_named(reader):
    assert documents(reader("r.jsonl", b'{"text": "a", "Review": "b"}', field="review")) == ["b"]


def test_a_folder_is_read_in_order_and_says_what_it_passed_over(tmp_path):
    files = {"b/1.txt": b"two", "a.txt": b"one", "c.pdf": b"%PDF-1.7", ".git/config": b"no", "empty": b""}
    for name, content in files.items():
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_bytes(content)
    reader = CorpusReader([tmp_path])
    assert documents(reader) == ["one", "two"]
    (note,) = reader.notes
    assert "c.pdf is a formatted document" in note


def test_an_overlong_line_becomes_passages_and_loses_no_word(reader, monkeypatch):
    monkeypatch.setattr(reading, "LONGEST_DOCUMENT", 5_000)
    words = [f"w{i}" for i in range(40_000)]
    corpus = reader("line.txt", f"{' '.join(words)}\nlast line".encode())
    *passages, last = documents(corpus)
    assert (" ".join(passages).split(), last) == (words, "last line")
    assert max(map(len, passages)) <= reading.PASSAGE
    assert len(corpus.notes) == 1


ARTICLE = """__NOTOC__{{Infobox|name=Rex}}
[[Ficheiro:Dog.jpg|thumb|200px|A [[dog]] asleep]]
The '''dog''' is a [[Mammal|domestic mammal]].<ref>Smith, ''Dogs'', 1990</ref> <!-- check -->
== Food ==
{| class="wikitable"
| ''kibble || meat
|}
* <small>Dogs<br>eat</small> [https://example.org/meat meat] &amp; [[bone]]s.<math>x^2</math>
[[Categoria:Dogs]] [[de:Hund]]"""


def test_a_dump_gives_the_prose_of_its_articles(reader):
    content = dump(
        page("An older revision.", ARTICLE),
        page("#REDIRECT [[Dog]]", extra='<redirect title="Dog" />'),
        page("A talk page.", namespace=1),
    )
    assert documents(reader("wiki.xml", content)) == [
        "The dog is a domestic mammal.",
        "Dogs eat meat & bones.",
    ]


def test_a_dump_names_the_extra_that_it_needs(reader, monkeypatch):
    monkeypatch.setattr(wikipedia, "find_spec", lambda name: None)
    with pytest.raises(InputError, match="pip install mwparserfromhell"):
        documents(reader("wiki.xml", dump(page(TEXT))))
