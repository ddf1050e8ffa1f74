"""The single file, a site with a table of one's own, and the wheels for notebooks."""

import filecmp
import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

import broadly
from broadly.corpus.indexing import build_table
from broadly.errors import InputError
from tasks import single
from tasks.check import check
from tasks.environment import node_tool
from tasks.folders import ROOT, WEB
from tasks.site import pyodide
from tasks.site.edition import Edition
from tasks.site.notebook import write_wheels
from tasks.site.writing import write_hosted, write_single

PAIRS = b"text;hypothesis\nA spaniel barked;A dog barked\nShe ate a cr\xeape;She ate\n"


def shown_score(page):
    return float(page.get_by_test_id("aiss").get_attribute("data-t-h"))


def test_the_single_file_works_from_disk_with_no_network_and_says_what_it_lacks(
    single_file, new_visitor, command, tmp_path
):
    assert single_file.stat().st_size < 50 * 2**20
    visitor = new_visitor(single_file.as_uri(), offline=True)
    requests = []
    visitor.context.on("request", lambda request: requests.append(request.url))
    page = visitor.open(t="A spaniel barked", h="A dog barked", view="file")
    assert shown_score(page) == pytest.approx(broadly.compare("A spaniel barked", "A dog barked").aiss.t_h)

    view = page.get_by_test_id("view")
    view.locator("input[type=file]").set_input_files(
        {"name": "a.csv", "mimeType": "text/csv", "buffer": PAIRS}
    )
    expect(view).to_contain_text("crêpe", timeout=120_000)
    assert [url for url in requests if not url.startswith(("blob:", "data:"))] == [single_file.as_uri()]

    command("table", ROOT / "tests/oracle/corpus.txt", "--lang", "fr", "-o", table := tmp_path / "fr.table")
    visitor.open(view="corpus").get_by_label("Choose a table").set_input_files(table)
    expect(page.get_by_role("main")).to_contain_text("lacks the model’s data for Français")
    expect(visitor.open(view="validation").get_by_test_id("view")).to_contain_text("has none for “fr”")


def test_the_page_offers_the_readers_language_as_the_build_would_write_it(visit, tmp_path):
    page = visit()
    expect(page.get_by_role("link", name="Download it as one file")).to_have_attribute(
        "href", "broadly-en.html"
    )
    with page.expect_download() as download:
        visit(lang="fr").get_by_role("button", name="Download it as one file").click()
    built = write_single(Edition.of(["fr"]), tmp_path)
    assert download.value.suggested_filename == built.name
    assert filecmp.cmp(download.value.path(), built, shallow=False)


def test_the_file_of_aiss_alone_is_small_and_says_what_it_leaves_out(visit, new_visitor, tmp_path):
    page = visit()
    with page.expect_download() as download:
        page.get_by_role("button", name="Download AISs alone").click()
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    assert (file.name, file.stat().st_size < 25 * 2**20) == ("broadly-en-aiss.html", True)

    page = new_visitor(file.as_uri(), offline=True).open(t="A spaniel barked", h="A dog barked", view="file")
    assert shown_score(page) == pytest.approx(broadly.compare("A spaniel barked", "A dog barked").aiss.t_h)
    expect(page.locator(".comparer")).to_contain_text("This file holds AISs alone")
    expect(page.get_by_test_id("answer")).to_have_count(0)
    page.get_by_role("button", name="Try the sample").click()
    expect(page.get_by_test_id("file-summary")).to_contain_text("AISs is right")


def test_the_check_before_publishing_finds_wrong_scores_and_a_damaged_file(site, tmp_path):
    copy = shutil.copytree(site, tmp_path / "site")
    check(copy)
    page = copy / "index.html"
    page.write_bytes(re.sub(rb'"t_h":[\d.]+', b'"t_h":7', page.read_bytes()))
    with pytest.raises(InputError, match="Python gives"):
        check(copy)
    (table,) = copy.glob("assets/de-table.*")
    table.write_bytes(table.read_bytes()[:-1])
    with pytest.raises(InputError, match=r"de-table.*damaged"):
        check(copy)


# As Safari long did, give a function from a module's own table in another wrapper than its export.
OLDER_WEBKIT = """
const { get, set } = WebAssembly.Table.prototype;
const placed = new Set();
Object.assign(WebAssembly.Table.prototype, {
    set(slot, value) { placed.add(slot); set.call(this, slot, value) },
    get(slot) { const found = get.call(this, slot); return placed.has(slot) ? found : found?.bind() },
});
"""


def test_python_is_restored_by_an_engine_that_wraps_one_function_twice(site, tmp_path, monkeypatch):
    (tmp_path / "engine.cjs").write_text(OLDER_WEBKIT)
    monkeypatch.setenv("NODE_OPTIONS", f"--require {tmp_path / 'engine.cjs'}")
    check(site)


def test_publishing_a_table_says_what_it_reveals(monkeypatch, tmp_path, capsys):
    table = tmp_path / "pets.table"
    table.write_bytes(build_table(["A dog barks."]))
    monkeypatch.setattr(single, "DIST", tmp_path)
    single.main(["--table", str(table)])
    assert "which words share each line" in capsys.readouterr().err


def test_a_site_published_with_a_table_opens_with_it(tmp_path, hosted, new_visitor):
    table = tmp_path / "<b>Pets & co.bin"
    table.write_bytes(build_table((ROOT / "tests/oracle/corpus.txt").read_text().splitlines()))
    write_hosted(Edition.of(["en"], table), tmp_path / "site")
    check(tmp_path / "site")
    text, hypothesis = (ROOT / "tests/oracle/corpus.txt").read_text().splitlines()[:2]
    host = hosted(folders={"/mine/": tmp_path / "site"})
    page = new_visitor(host.url).open(t=text, h=hypothesis)
    assert shown_score(page) == pytest.approx(broadly.compare(text, hypothesis, table=table).aiss.t_h)
    expect(page.locator("body")).to_contain_text("<b>Pets & co")
    expect(page.get_by_test_id("answer")).to_contain_text("from its counts alone")
    assert not [path for path, _ in host.log if re.search("en-table|/model", path)]


# What a notebook's own distribution provides, here from the pinned wheels.
NOTEBOOK = """
import glob, site, zipfile
zipfile.ZipFile(glob.glob("micropip-*")[0]).extractall(site.getsitepackages()[0])
import micropip
await micropip.install([f"emfs:/job/{w}" for w in glob.glob("*.whl") if "micropip" not in w], deps=False)
"""


def test_the_documented_notebook_lines_run_in_stock_pyodide(tmp_path, hosted):
    write_wheels(["en"], tmp_path / "site" / "python")
    code_wheel = tmp_path / f"site/python/broadly-{broadly.__version__}-py3-none-any.whl"
    assert not [name for name in pyodide.unzipped(code_wheel) if "/data/en/" in name]
    host = hosted(folders={"/broadly/": tmp_path / "site"})

    (lines,) = re.findall(
        r"```python\n(import micropip.*?)```", (ROOT / "docs/hosting.md").read_text("utf-8"), re.S
    )
    script = tmp_path / "notebook.py"
    script.write_text(NOTEBOOK + lines.replace("https://you.github.io/broadly/", host.url))
    for wheel in pyodide.wheels().values():
        shutil.copy(wheel, tmp_path)
    command = [node_tool("node"), WEB / "build/python.mjs", script, tmp_path]
    printed = subprocess.run(command, stdout=subprocess.PIPE, text=True, check=True).stdout
    assert printed.splitlines()[-1] == "h_more_general"
