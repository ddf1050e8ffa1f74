"""The manual's examples run as printed, and its links lead somewhere."""

import doctest
import re
import shlex

import pytest

from tasks.folders import ROOT

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")), *sorted(ROOT.glob("data/**/*.md"))]
README = PAGES[0].read_text(encoding="utf-8")


def blocks(text, language):
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.DOTALL | re.MULTILINE)


@pytest.mark.parametrize("page", ["README.md", "docs/library.md"])
def test_python_examples(page):
    source = "\n".join(blocks((ROOT / page).read_text(encoding="utf-8"), "pycon"))
    failed, attempted = doctest.DocTestRunner().run(
        doctest.DocTestParser().get_doctest(source, {}, page, page, 0)
    )
    assert attempted
    assert not failed


@pytest.mark.parametrize(
    "example", re.split(r"^\$ ", "".join(blocks(README, "console")), flags=re.MULTILINE)[1:]
)
def test_the_readmes_commands(command, example):
    line, shown = example.split("\n", 1)
    status, printed, _ = command(*shlex.split(line)[1:])
    assert status == 0
    assert doctest.OutputChecker().check_output(shown, printed, doctest.ELLIPSIS), printed


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_lead_to_files_and_headings(page):
    prose = re.sub(r"```.*?```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)
    for path, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose):
        target = page.parent / path if path else page
        assert target.exists(), path
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.MULTILINE)
            assert anchor in [
                re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings
            ]


def test_the_readme_links_every_page_of_the_manual():
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in README] == []


def test_the_readmes_figures_are_those_of_the_results_page():
    section = README.split("## How often it is right")[1].split("\n## ")[0]
    figures = re.findall(r"\.\d{3}\b", section)
    results = (ROOT / "docs/results.md").read_text(encoding="utf-8")
    assert figures
    assert [figure for figure in figures if figure not in results] == []
