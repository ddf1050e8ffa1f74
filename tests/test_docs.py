"""The manual is short and true: its examples run, its figures were measured, and its links hold."""

import argparse
import doctest
import importlib
import json
import random
import re
import shlex
import shutil
import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest
from markdown_it import MarkdownIt

import broadly
from broadly.cli.main import main
from broadly.exercises.sets import exercise_of
from broadly.files import read_pairs
from broadly.methods.written import written_measure
from recipes.model import pairs as training_pairs
from tasks import papers
from tasks.folders import ROOT
from tasks.launch import TASKS, launch
from tasks.readme import README, speed_headlines, with_figures
from tasks.report import sheet
from tasks.report.page import page as results_page
from tasks.report.tables import headlines

MANUAL = sorted(ROOT.glob("docs/*.md"))
PAGES = [
    README,
    ROOT / "CHANGELOG.md",
    ROOT / "training/README.md",
    *MANUAL,
    *sorted(ROOT.glob("data/**/*.md")),
]
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
MOST_WORDS = 12_000
PAIRS = """text,hypothesis,label,reverse,my_model,genre
A poodle is barking.,A dog is barking.,entailment,neutral,entailment,pets
She bought red tulips.,She bought tulips.,entailment,neutral,entailment,shops
He ate a fig.,He ate a fig.,entailment,entailment,neutral,shops
A cat sleeps.,Markets fell today.,neutral,neutral,neutral,pets
It is open.,Nobody came by.,neutral,neutral,entailment,shops
"""


class Block(NamedTuple):
    language: str
    code: str


def text(path):
    return path.read_text(encoding="utf-8")


def blocks(page, *languages):
    tokens = MarkdownIt().parse(text(page))
    found = [Block(each.info, each.content) for each in tokens if each.type in ("fence", "code_block")]
    return [each for each in found if not languages or each.language in languages]


def prose(page):
    return re.sub(r"```.*?```", "", text(page), flags=re.DOTALL)


def each_page(pages):
    return pytest.mark.parametrize("page", pages, ids=lambda page: page.relative_to(ROOT).as_posix())


@pytest.fixture
def readers_folder(tmp_path, monkeypatch):
    """The files that the examples name. Those in our own formats are the manual's own samples."""
    (samples,) = blocks(ROOT / "docs/formats.md", "json")
    exercise, hand_in, labels = samples.code.split("\n\n")
    second_pair = {"id": "2", "text": "I ran.", "hypothesis": "I sat.", "label": "Other"}
    gold = json.loads(labels)
    files = {
        "pairs.csv": PAIRS + "".join(f"{line}\n" for line in PAIRS.splitlines()[1:]) * 4,
        "unlabelled.csv": "text,hypothesis\nEr isst gut.,Er isst.\nEr liest.,Sie kocht gern.\n",
        "set.json": exercise,
        "hand-ins/ana.json": hand_in.replace("SETID", exercise_of(json.loads(exercise)).id),
        "gold.json": labels,
        "labels-Ana.json": json.dumps(gold | {"pairs": [*gold["pairs"], second_pair]}),
    }
    (tmp_path / "hand-ins").mkdir()
    for name, content in files.items():
        (tmp_path / name).write_text(content, encoding="utf-8")
    shutil.copy(ROOT / "tests/oracle/corpus.txt", tmp_path)
    monkeypatch.chdir(tmp_path)
    return tmp_path


class Parsed(Exception):
    pass


def accept_task(arguments, monkeypatch):
    """Tasks take minutes or hours, so each runs only until its own parser has taken the arguments."""
    if not arguments:
        return launch([])
    task, *rest = arguments
    assert task in TASKS
    if task in ("test", "model"):  # one hands its arguments to pytest, and the other would import PyTorch
        assert all((ROOT / path).exists() for path in rest)
        return None
    parse = argparse.ArgumentParser.parse_args

    def parse_and_stop(parser, argv):
        parse(parser, argv)
        raise Parsed

    with monkeypatch.context() as patch, pytest.raises(Parsed):
        patch.setattr(argparse.ArgumentParser, "parse_args", parse_and_stop)
        importlib.import_module(f"tasks.{task}").main(rest)
    return None


def run_line(line, command, monkeypatch):
    """What a line of shell prints."""
    match shlex.split(line.partition(" > ")[0], comments=True):
        case ["broadly", *arguments]:
            expanded = [path for each in arguments for path in (Path().glob(each) if "*" in each else [each])]
            status, printed, errors = command(*expanded)
            assert status == 0, f"{line}\n{errors}"
            return printed
        case ["python", "build.py", *arguments]:
            accept_task(arguments, monkeypatch)
        case other:  # tests/tasks/test_install.py installs the package
            assert other == ["pip", "install", "."]
    return ""


@each_page([page for page in PAGES if blocks(page, "sh", "console", "python", "pycon")])
def test_the_examples_run_in_order(page, readers_folder, command, monkeypatch):
    names = {}
    for language, code in blocks(page):
        if language == "sh":
            for line in code.splitlines():
                run_line(line, command, monkeypatch)
        elif language == "console":
            for example in re.split(r"^\$ ", code, flags=re.MULTILINE)[1:]:
                line, shown = example.split("\n", 1)
                printed = run_line(line, command, monkeypatch)
                assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed
        elif language == "pycon":
            session = doctest.DocTestParser().get_doctest(code, names, page.name, page.name, 0)
            assert not doctest.DocTestRunner().run(session, clear_globs=False).failed
            names = session.globs
        elif language == "python" and "micropip" not in code:  # a browser test runs that one in Pyodide
            exec(code, names)


def test_every_other_block_has_a_test_of_its_own():
    run = ("sh", "console", "python", "pycon")
    written = [page for page in PAGES if page.name != "SOURCES.md"]  # those quote licences
    others = [
        (page.name, each.language) for page in written for each in blocks(page) if each.language not in run
    ]
    # The first and the last are checked below, and the embed in tests/browser/test_manual.py.
    assert others == [
        ("README.md", ""),
        ("embedding.md", "html"),
        ("embedding.md", "js"),
        ("formats.md", "json"),
    ]


def test_the_sample_pattern_is_filled(tmp_path, monkeypatch):
    (pattern,) = blocks(ROOT / "training/README.md", "")
    (tmp_path / "en").mkdir()
    (tmp_path / "en/patterns.txt").write_text(pattern.code, encoding="utf-8")
    monkeypatch.setattr(training_pairs, "OWN", tmp_path)
    filled = {pair[:4] for pair in training_pairs.patterned("en", 20, random.Random(0))}
    assert ("en", "I have never seen a dog.", "I have never seen a poodle.", "F") in filled


def test_the_sample_files_are_read_and_graded(readers_folder, command):
    assert [(pair.text, pair.label) for pair in read_pairs("gold.json")] == [("I ate figs.", "entailment")]
    command("merge", "hand-ins/ana.json", "--set", "set.json", "-o", "grades.csv")
    assert text(readers_folder / "grades.csv").splitlines()[1].startswith('"Ana",1,2,50,')


def test_the_sample_measure_is_the_one_that_it_names():
    (block,) = blocks(ROOT / "docs/page.md", "python")
    written, named = (
        broadly.compare("a poodle", "a dog", measure=measure).aiss.t_h
        for measure in (written_measure(block.code), "conditional-probability")
    )
    assert written == pytest.approx(named)


def test_the_options_and_paths_that_the_manual_names_exist(capsys):
    spans = {span for page in (README, *MANUAL) for span in re.findall(r"`([^`]+)`", prose(page))}
    for path in ROOT.glob("py/broadly/cli/commands/[a-z]*.py"):
        with pytest.raises(SystemExit):
            main([path.stem, "--help"])
    offered = set(re.findall(r"--[a-z-]+", capsys.readouterr().out))
    options = {option for span in spans for option in re.findall(r"--[a-z-]+", span)}
    assert options - offered == set()
    paths = [span for span in spans if re.fullmatch(r"(py|tests|training|web/(src|build))/[\w./-]*", span)]
    assert [path for path in paths if not (ROOT / path).exists()] == []


@each_page(PAGES)
def test_links_lead_to_files_and_headings(page):
    for path, anchor in re.findall(
        r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", re.sub(r"`[^`\n]*`", "", prose(page))
    ):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", text(target), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings]


def test_comments_and_messages_name_pages_that_exist():
    sources = [*ROOT.glob("py/**/*.py"), *ROOT.glob("web/src/**/*.ts*")]
    named = {name for path in sources for name in re.findall(r"\bdocs/[\w-]+\.md", text(path))}
    assert named
    assert [name for name in named if not (ROOT / name).exists()] == []


def test_the_readme_lists_every_page():
    listed = text(README).split("## Manual")[1]
    assert [page.name for page in MANUAL if f"(docs/{page.name})" not in listed] == []


def test_the_manual_is_short():
    assert sum(len(text(page).split()) for page in MANUAL) <= MOST_WORDS


def test_the_published_figures_are_the_measured_ones():
    figures = sheet.from_csv(text(ROOT / sheet.FILE))
    assert text(ROOT / "docs/results.md") == results_page(
        figures, json.loads(text(papers.DOCS / papers.STORED))
    )
    assert text(README) == with_figures("accuracy", headlines(figures))
    speed = speed_headlines(text(ROOT / "docs/speed.md"))
    assert "Empty cache" in speed
    assert text(README) == with_figures("speed", speed)


def test_the_layout_is_the_one_that_import_linter_holds():
    layers = PROJECT["tool"]["importlinter"]["contracts"][1]["layers"]
    held = [re.findall(r"\w+", layer) for layer in reversed(layers) if layer != "__main__"]
    rows = re.findall(r"^\| (`.*?) \|", text(ROOT / "docs/development.md"), re.MULTILINE)
    assert [re.findall(r"\w+", layer) for row in rows for layer in row.split(";")] == held


def test_the_version_is_the_same_everywhere():
    version = broadly.__version__
    assert f"\nversion: {version}\n" in text(ROOT / "CITATION.cff")
    assert f"\n## {version}\n" in text(ROOT / "CHANGELOG.md")
