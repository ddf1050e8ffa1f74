import gzip
import hashlib
import lzma
import tarfile
import zipfile

import pytest

from broadly.errors import BroadlyError
from recipes import inflection, packages
from recipes.languages import RECIPES
from recipes.recipe import Recipe
from recipes.source import Source
from recipes.sources import prose, simplemma, wikdict
from tasks import tables


@pytest.fixture
def wheel(tmp_path, monkeypatch):
    """A package that is already downloaded, and pinned."""
    archive = tmp_path / "words-1.0-py3-none-any.whl"
    with zipfile.ZipFile(archive, "w") as file:
        file.writestr("words/list.txt", "tulip")
    (tmp_path / "pins").write_text(f"{hashlib.sha256(archive.read_bytes()).hexdigest()}  {archive.name}\n")
    monkeypatch.setattr(packages, "PINS", tmp_path / "pins")
    monkeypatch.setattr(packages, "CACHE", tmp_path)
    monkeypatch.setattr(packages, "pinned", packages.pinned.__wrapped__)
    return archive


def test_a_pinned_package_is_unpacked(wheel):
    assert (packages.unpacked("words") / "words/list.txt").read_text() == "tulip"


def test_a_package_with_another_checksum_is_refused_and_not_unpacked(wheel):
    wheel.write_bytes(wheel.read_bytes() + b" ")
    with pytest.raises(BroadlyError, match=r"words-1\.0.*not the pinned"):
        packages.unpacked("words")
    assert not any(path.is_dir() for path in wheel.parent.iterdir())


def test_only_the_wanted_corpora_of_nltk_data_are_unpacked(tmp_path):
    (tmp_path / "file").write_text("words")
    with tarfile.open(tmp_path / "data.tar.bz2", "w:bz2") as tar:
        for corpus in ("machado", "brown", "wordnet", "wordnet_ic"):
            tar.add(tmp_path / "file", f"{packages.NLTK_CORPORA}/{corpus}/README")
    packages.REGISTRIES[".bz2"].unpack(tmp_path / "data.tar.bz2", tmp_path / "out")
    kept = {path.parent.name: path.read_text() for path in tmp_path.rglob("README")}
    assert kept == {"machado": "words", "wordnet": "words"}


def test_the_pins_are_exactly_the_packages_that_the_recipes_read():
    sources = [source for recipe in RECIPES.values() for source in (*recipe.texts, *recipe.lexicon.sources)]
    assert {name for source in sources for name in source.packages} == set(packages.pinned())


def test_a_language_without_a_recipe_is_refused_before_any_work(capsys):
    with pytest.raises(SystemExit):
        tables.main(["en", "xx"])
    assert "no recipe for xx" in capsys.readouterr().err


def test_documents_are_counted_once_and_elisions_closed_up():
    text = Source("Test", "", "", (), lambda: ["l ' acqua", "l'acqua", "un po' di", "Dell’ acqua"])
    recipe = Recipe("it", [text], RECIPES["it"].lexicon)
    assert list(recipe.documents()) == ["l'acqua", "un po' di", "Dell'acqua"]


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


def test_regular_forms_become_a_rule_and_a_feminine_keeps_its_plural():
    nouns = [f"{a}{b}to" for a in "bcdfgh" for b in "aeiou"] + ["menino", "menina", "pão"]
    pairs = [(f"{noun}s", noun) for noun in nouns[:30]]
    pairs += [("pães", "pão"), ("menina", "menino"), ("meninas", "menino"), ("meninos", "menino")]
    assert inflection.learn(pairs, {noun: {"n"} for noun in nouns}) == (
        [("s", "", "n")],
        [("pães", "pão", "n")],
    )
