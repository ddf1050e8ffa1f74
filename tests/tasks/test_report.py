import json
import re
from xml.etree import ElementTree

import pytest

from broadly import BroadlyError
from broadly.evaluation.charts import bar_chart
from broadly.evaluation.formats import figure
from tasks import papers, report
from tasks.report import sheet, tables

HEADER = "text\thypothesis\tlabel\treverse\n"
SENTENCES = (
    "A poodle is barking loudly.\tA poodle is barking.\tentailment\tneutral\n"
    "A man is eating a strawberry.\tA man is eating a fruit.\tentailment\tneutral\n"
    "A child is reading.\tA child is reading.\tentailment\tentailment\n"
    "A man is sleeping.\tA man is not sleeping.\tcontradiction\tcontradiction\n"
    "A woman is cooking.\tThe stock market fell.\tneutral\tneutral\n"
)


def test_a_folder_of_sets_becomes_the_page_its_charts_and_the_pages_figures(tmp_path, capsys):
    for name in ("en-sick", "en-ave", "en-visitors"):
        (tmp_path / f"{name}.tsv").write_text(HEADER + SENTENCES)
    (tmp_path / "en-hyperlex.tsv").write_text(f"{HEADER}poodle\tdog\tentailment\t\noak\ttree\tentailment\t\n")
    report.main([str(tmp_path), "-o", str(tmp_path / "out"), "--jobs", "1"])

    page = (tmp_path / "out/docs/results.md").read_text(encoding="utf-8")
    printed = capsys.readouterr().out
    assert "| Direction | en-sick | 2 | 1.000 | at least .920 | yes |" in printed
    assert "| Direction | pt-sick | – | – | at least .850 | not measured |" in printed
    figures = sheet.from_csv((tmp_path / "out" / sheet.FILE).read_text(encoding="utf-8"))
    assert figures["en-hyperlex", "word-direction", "", "pairs"] == "2"
    assert figures["en-ave", "validation", "always-yes", "precision"] == "0.600000"
    assert figures["en-sick", "relation", "majority", "accuracy"] == "0.400000"
    assert re.search(r"\| AVE, en \| [\d.]+ \| \.750 \|", page)
    assert re.search(r"\| Precision on generality \| \.94 \| \d?\.\d{3} \|", page)
    assert "| Accuracy, Portuguese | .81 | – |" in page
    readme = (tmp_path / "out/README.md").read_text(encoding="utf-8")
    assert f"holds | SICK, en | {tables.cell(figures, 'en-sick', 'relation', 'answer')} |" in readme
    assert "| MNLI, en |" not in readme
    chart = ElementTree.parse(tmp_path / "out/docs/results/direction.svg").getroot()
    assert {"Words", "Units", "Laplace"} <= set(chart.itertext())
    rerun = json.loads((tmp_path / "out/docs/results/papers.json").read_text())
    assert rerun["summary"] in page
    assert set(map(figure, rerun["charts"]["direction"]["series"]["Units"])) <= set(chart.itertext())
    assert "languages_direction" not in rerun["charts"]
    for run in rerun["table_one"]["runs"]:
        assert rerun["f_on_yes"]["AVE, en"][run["title"]] == run["f"]
    english = json.loads((tmp_path / "out/data/accuracy.json").read_text())["languages"]["en"]
    shown = [
        (each["set"], each["model_labelled"], each["pairs"], each["one_way"]["pairs"]) for each in english
    ]
    assert shown == [("Visitors", True, 5, 2), ("SICK", False, 5, 2)]


def test_the_site_and_the_manual_show_the_same_charts():
    site, results = papers.site(), (papers.DOCS / "results.md").read_text(encoding="utf-8")
    assert site["summary"] in results

    def words(svg):
        return "".join(ElementTree.fromstring(svg).itertext())

    for name, chart in site["charts"].items():
        assert words(bar_chart(**chart)) == words(site["pictures"][name])


def test_a_run_that_fails_writes_nothing(tmp_path):
    (tmp_path / "en-sick.tsv").write_text(HEADER + SENTENCES)
    (tmp_path / "en-mine.tsv").write_text("text\thypothesis\nA dog barks.\tA dog.\n")
    with pytest.raises(BroadlyError, match="has no labels"):
        report.main([str(tmp_path), "-o", str(tmp_path / "out"), "--jobs", "1"])
    assert not (tmp_path / "out").exists()


def test_figures_are_written_as_the_papers_write_them():
    assert [figure(value) for value in (0.8754, 1, -0.25, 10.5, None)] == [
        ".875",
        "1.000",
        "−.250",
        "10.500",
        "–",
    ]
