import pytest

from broadly.corpus import lines
from broadly.corpus.reading import CorpusReader
from broadly.errors import InputError
from broadly.files import read_pairs

from .files.saving import DOG_ROW, INPUTS, delimited, read, sides


@pytest.mark.parametrize("encoding", ["utf-8", "cp1252"])
@pytest.mark.parametrize("pair", [("NÃO", "AÇÃO"), ("€ ½ ™", "©"), ("Été", "Œuf")])
def test_short_and_symbolic_files_are_decoded_rightly(pair, encoding):
    assert sides(read(delimited([["t", "h"], pair]).encode(encoding))) == [pair]


def documents(path):
    return [document for entry in CorpusReader([path]) for document in entry]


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
