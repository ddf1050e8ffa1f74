import json
import os
import random
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bridge.corpus import build as build_in_page
from broadly import Table
from broadly.corpus import building, sampling
from broadly.corpus.indexing import build_table

TESTS = Path(__file__).parents[2]
ORACLE = TESTS / "oracle/corpus.txt"
FRENCH = (
    "L'homme est dans la rue avec les enfants.\nElle dit qu'il voit l'homme, et que c'est pour une amie.\n"
)
CATALAN = "El gos és un animal que viu a la casa amb els nens i que menja de tot, i no es veu en la nit.\n"


@pytest.fixture(scope="module")
def numbered(tmp_path_factory):
    """2,000 documents of six words; document i is known by its word d<i>."""
    chance, path = random.Random(1), tmp_path_factory.mktemp("corpus") / "numbered.txt"
    lines = (f"d{i} w{chance.randrange(50)}, new york, the end\n" for i in range(2000))
    path.write_text("".join(lines))
    return path


@pytest.fixture
def build(command, tmp_path):
    def run(*arguments):
        status, _, notes = command("table", *arguments, "-o", tmp_path / "out.bin")
        assert status == 0, notes
        return Table.open(tmp_path / "out.bin"), notes

    return run


def drawn(table):
    return {int(term[1:]) for term in table.terms if term.startswith("d")}


def test_the_defaults_keep_all_of_a_small_corpus(build, oracle_table):
    table, notes = build(ORACLE, "--lang", "en")
    assert (table.terms, table.documents, notes) == (oracle_table.terms, 16, "")
    assert "sample" not in table.about


def test_a_table_names_no_file_and_the_command_says_what_it_reveals(command, tmp_path):
    (corpus := tmp_path / "patients.txt").write_bytes(ORACLE.read_bytes())
    assert "which words share each line" in command("table", corpus, "-o", tmp_path / "out.bin")[1]
    assert b"patients" not in (tmp_path / "out.bin").read_bytes()


@pytest.mark.parametrize("size", [[], ["--max-tokens", 500]])
def test_a_corpus_plainly_in_a_language_is_counted_as_if_it_were_named(build, tmp_path, size):
    (corpus := tmp_path / "c.txt").write_text("The read-me is in English.\n" + FRENCH * 40, "utf-8")
    table, notes = build(corpus, *size)
    assert (table.id, "homme" in table) == (build(corpus, "--lang", "fr", *size)[0].id, True)
    assert "(fr), and was counted as such" in notes
    plain, notes = build(corpus, "--lang", "none")
    assert (plain.language, "l'homme" in plain, notes) == (None, True, "")


@pytest.mark.parametrize(("lang", "expected"), [(None, "en"), ("none", None), ("nl", "nl")])
def test_the_page_gets_the_same_default(lang, expected):
    assert Table.from_bytes(build_in_page([str(ORACLE)], lang)["table"]).language == expected


@pytest.mark.parametrize("text", [CATALAN * 20, FRENCH * 20 + ORACLE.read_text() * 8], ids=["sister", "two"])
def test_a_corpus_that_is_not_plainly_in_one_shipped_language_gets_none(build, tmp_path, text):
    (corpus := tmp_path / "c.txt").write_text(text, "utf-8")
    assert build(corpus)[0].language is None


def test_a_large_corpus_drops_the_words_of_one_document_unless_told(build, monkeypatch):
    monkeypatch.setattr(building, "LARGE_CORPUS", 50)
    assert "mango" not in build(ORACLE)[0]
    assert "mango" in build(ORACLE, "--min-documents", 1)[0]


def test_a_language_brings_its_clitics(build, tmp_path):
    (corpus := tmp_path / "c.txt").write_text("the dog's bone")
    assert "dog's" in build(corpus)[0]
    table, notes = build(corpus, "--lang", "en")
    assert (table.language, "dog" in table) == ("en", True)
    assert "So few documents" in notes


def test_a_corpus_that_is_plainly_in_another_language_is_pointed_out(build, tmp_path):
    (corpus := tmp_path / "c.txt").write_text("Le chien est dans la rue avec les enfants et une amie.")
    assert "(fr)" in build(corpus, "--lang", "en")[1]
    assert "looks like" not in build(corpus, "--lang", "fr")[1]


@given(st.lists(st.text("abc,", min_size=1, max_size=14).map(lambda text: "a " + " ".join(text)), min_size=1))
def test_each_row_lists_the_documents_that_hold_its_term(documents):
    table = Table.from_bytes(build_table(documents, min_unit_frequency=2))
    for term, row in table.rows.items():
        holding = [i for i, document in enumerate(documents) if f" {term} " in f" {document} "]
        assert table.postings[row].tolist() == holding


def test_a_sample_is_seeded_even_announced_and_recorded(build, numbered):
    table, notes = build(numbered, "--max-tokens", "3k", "--seed", 7)
    assert (table.about["tokens"], len(drawn(table))) == (3000, 500)
    assert 200 < sum(number < 1000 for number in drawn(table)) < 300
    assert table.about["sample"]["seed"] == 7
    assert table.about["sample"]["share"] == pytest.approx(0.25, abs=0.04)
    assert "was sampled: 3,000 tokens" in notes
    assert build(numbered, "--max-tokens", "3k", "--seed", 7)[0].id == table.id
    assert drawn(build(numbered, "--max-tokens", 600, "--seed", 7)[0]) < drawn(table)
    assert drawn(build(numbered, "--max-tokens", "3k", "--seed", 8)[0]) != drawn(table)


def test_a_table_is_sampled_down_to_a_named_size(build, numbered):
    table, _ = build(numbered, "--max-size", "5kB")
    assert 4000 < table.size <= 5000
    assert table.about["sample"]["max_bytes"] == 5000


def test_a_huge_vocabulary_is_sampled_too(build, numbered, monkeypatch):
    monkeypatch.setattr(sampling, "MAX_VOCABULARY", 400)
    table, notes = build(numbered)
    assert 300 < table.about["words"] <= 400
    assert "was sampled" in notes


def test_units_chosen_on_a_sample_are_counted_in_every_document(build, numbered, monkeypatch):
    monkeypatch.setattr(building, "SENTA_TOKENS", 600)
    table, _ = build(numbered)
    assert (table.frequency("new york"), table.about["unit_sample"]["tokens"]) == (2000, 600)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["missing.txt"], "Cannot read missing.txt"),
        ([os.devnull], "holds no words"),
        ([ORACLE, "--min-documents", 17], "No word of the corpus"),
        ([ORACLE, "--max-tokens", 2], "Name a larger size"),
        ([ORACLE, "--max-size", 10], "Name a larger size"),
        ([ORACLE, "--max-tokens", "1G"], "20,000,000 tokens"),
    ],
)
def test_a_failed_build_leaves_the_old_table_alone(command, tmp_path, arguments, cause):
    (old := tmp_path / "old.bin").write_bytes(table := build_table(["old"]))
    status, _, error = command("table", *arguments, "-o", old)
    assert (status, cause in error) == (1, True)
    assert (list(tmp_path.iterdir()), old.read_bytes()) == ([old], table)


def test_an_input_is_never_written_over(command, tmp_path):
    (corpus := tmp_path / "corpus.txt").write_text("a dog")
    (tmp_path / "link").symlink_to(corpus)
    for source, output in [(corpus, corpus), (tmp_path, corpus), (corpus, tmp_path / "link")]:
        status, _, error = command("table", source, "-o", output)
        assert (status, "one of the inputs" in error, corpus.read_text()) == (1, True, "a dog")


def test_a_table_kept_in_its_corpus_folder_can_be_built_again(build, tmp_path):
    (tmp_path / "corpus.txt").write_bytes(ORACLE.read_bytes())
    assert build(tmp_path)[0].id == build(tmp_path)[0].id


def test_standard_input_is_a_corpus_and_is_not_written_over(tmp_path):
    def table(output):
        with corpus.open("rb") as text:
            arguments = [sys.executable, "-m", "broadly", "table", "-", "-o", output]
            return subprocess.run(arguments, stdin=text, cwd=TESTS.parent / "py").returncode

    (corpus := tmp_path / "corpus.txt").write_bytes(ORACLE.read_bytes())
    assert (table(corpus), table(tmp_path / "out.bin")) == (1, 0)
    assert Table.open(tmp_path / "out.bin").documents == 16


def test_units_are_listed_strongest_first_with_gapped_ones(command):
    units = [json.loads(line) for line in command("units", ORACLE, "--json")[1].splitlines()]
    scores = [unit["mutual_expectation"] for unit in units]
    assert scores == sorted(scores, reverse=True)
    # 90 tokens; "in the garden", "in the", "in _ garden" and "the garden" each occur three times.
    assert {"unit": "in the garden", "frequency": 3, "mutual_expectation": pytest.approx(3 / 90)} in units
    assert units[0]["unit"] == "the _ is a"
    _, first = command("units", ORACLE, "--contiguous", "--top", 1)[1].splitlines()
    assert first.split() == ["3.333e-02", "3", "in", "the", "garden"]
