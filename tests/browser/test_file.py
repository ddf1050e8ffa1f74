import csv
import io
import json

import openpyxl
from playwright.sync_api import expect

from broadly.files import read_pairs
from broadly.language import load_language

MARKUP = "<img src=x onerror=alert(1)> A <b>dog</b> barks."
FORMULA = '=HYPERLINK("x","An animal barks.")'


def open_view(visit):
    page = visit(t="A dog barks.", h="An animal barks.", lang="en", view="file")
    view = page.get_by_test_id("view")
    another = view.get_by_role("button", name="Choose another file")
    expect(another.or_(view.get_by_role("button", name="Try the sample"))).to_be_visible()
    if another.is_visible():
        another.click()
    return page, view


def choose(view, name, content):
    view.locator("input[type=file]").set_input_files({"name": name, "mimeType": "", "buffer": content})


def download(page, button="Download the results"):
    with page.expect_download() as saved:
        page.get_by_role("button", name=button).click()
    return saved.value.path()


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.removeprefix("\ufeff"))))


def test_the_sample_gives_metrics_and_a_table_that_sorts_and_opens_a_row(visit):
    page, view = open_view(visit)
    view.get_by_role("button", name="Try the sample").click()
    expect(view.get_by_test_id("file-summary")).to_contain_text("Compared 50 pairs")
    expect(view.get_by_test_id("metrics")).to_contain_text("Majority class")
    rows = view.get_by_test_id("rows")
    rows.get_by_role("button", name="Margin").click()
    margins = [float(cell.replace("−", "-")) for cell in rows.locator("td.numeric").all_inner_texts()]
    assert margins == sorted(margins)
    assert margins[0] < 0

    rows.get_by_label("Show").select_option("H more general")
    rows.get_by_role("button", name="A spaniel is asleep").click()
    expect(page.get_by_role("textbox").first).to_have_value("A spaniel is asleep on the porch.")
    page.go_back()
    expect(page.get_by_role("textbox").first).to_have_value("A dog barks.")
    expect(rows.get_by_role("button", name="A spaniel is asleep")).to_be_in_viewport()

    results = download(page).read_bytes()
    page.get_by_label("Measure", exact=True).select_option("gini")
    expect(view.get_by_test_id("file-summary")).to_contain_text("Compared 50 pairs")
    assert b"measure:braun-blanquet" in results
    assert b"measure:gini" in download(page).read_bytes()


def test_a_researchers_system_is_sliced_tested_and_exported_and_each_figure_leads_to_its_rows(
    visit, check_accessibility
):
    page, view = open_view(visit)
    lines = [
        "text,hypothesis,label,mine,genre",
        "A poodle barks loudly.,A dog barks.,entailment,1,pets",
        "A man eats a plum.,A man eats.,entailment,0,food",
        "A cat sleeps.,It rains.,non-entailment,1,pets",
        "Soup is hot.,Rice is white.,non-entailment,0,food",
    ]
    choose(view, "mine.csv", "\n".join(lines).encode())
    expect(view.get_by_test_id("file-summary")).to_contain_text("The answer is right")
    view.get_by_label("Add your system").select_option("mine")
    view.get_by_label("“1” means").select_option("entailment")
    view.get_by_label("“0” means").select_option("non-entailment")
    view.get_by_label("Slice by").select_option("genre")
    expect(view.get_by_test_id("slices")).to_contain_text("mine")
    ids = view.get_by_test_id("rows").locator(".file-id")

    view.get_by_role("button", name="Errors of mine: 50%").click()
    expect(ids).to_have_text(["2", "3"])
    expect(ids.first).to_be_in_viewport()
    assert [row["genre"] for row in rows_of(download(page, "these rows").read_text("utf-8"))] == [
        "food",
        "pets",
    ]
    view.get_by_label("Confusion matrix").get_by_role("button").last.click()
    expect(ids).to_have_text(["4"])
    view.get_by_label("Against").select_option("majority")
    expect(view.get_by_test_id("versus")).to_contain_text("That could be chance")
    view.get_by_role("button", name="2 rows where they differ").click()
    expect(ids).to_have_text(["2", "4"])
    view.get_by_test_id("slices").get_by_role("button", name="pets").click()
    expect(ids).to_have_text(["1", "3"])
    expect(view.get_by_test_id("measures").locator(".bar")).to_have_count(16)
    assert "mine & .500" in download(page, "Save accuracy as LaTeX").read_text("utf-8")
    assert "where genre is pets" in download(page, "Save measures as SVG").read_text("utf-8")
    check_accessibility(page)
    page.set_viewport_size({"width": 360, "height": 700})
    assert page.evaluate("document.documentElement.scrollWidth") <= 360

    view.get_by_label("find the answer too").uncheck()
    expect(view.get_by_role("button", name="Errors of The answer")).to_have_count(0)
    assert {row["answer"] for row in rows_of(download(page).read_text("utf-8"))} == {""}
    view.get_by_label("find the answer too").check()


def test_a_saved_file_keeps_its_text_as_text_and_gives_the_commands_results(visit, command, tmp_path):
    page, view = open_view(visit)
    text = io.StringIO()
    csv.writer(text, delimiter=";").writerows(
        [["Week 3"], [], ["Premise", "Hypothesis"], [MARKUP, FORMULA], ["Only one"], ["Café é", "A café"]]
    )
    path = tmp_path / "week3.csv"
    path.write_bytes(text.getvalue().encode("cp1252"))
    choose(view, path.name, path.read_bytes())
    expect(view.get_by_test_id("file-summary")).to_contain_text("1 row could not be compared")
    for note in read_pairs(path, name=path.name).notes:
        expect(view.get_by_test_id("file-notes")).to_contain_text(note.message)
    expect(view.get_by_test_id("file-notes")).to_contain_text("Windows-1252")
    table = view.get_by_test_id("rows")
    expect(table).to_contain_text(MARKUP)
    expect(table.locator("tbody tr").nth(1)).to_contain_text("Line 5: The hypothesis is missing.")
    expect(table.locator("img, b")).to_have_count(0)
    fetched = page.evaluate("performance.getEntriesByType('resource').map(each => each.name).join()")
    assert [pack in fetched for pack in ("/readers.", "/workbooks.", "-rest.")] == [True, False, False]

    in_page, in_command = (
        rows_of(download(page).read_text("utf-8")),
        rows_of(command("batch", path, "--csv")[1]),
    )
    assert in_page[0]["hypothesis"] == f"'{FORMULA}"
    for column in ("text", "error", "answer", "aiss_t_h", "signature"):
        assert [row[column] for row in in_page] == [row[column] for row in in_command]


def test_the_user_picks_the_columns_and_labels_of_a_workbook(visit, check_accessibility):
    page, view = open_view(visit)
    book, data = openpyxl.Workbook(), io.BytesIO()
    for row in [["wide", "narrow", "label"], ["tree", "oak", 1], ["car", "oak", 0]]:
        book.active.append(row)
    book.save(data)
    choose(view, "words.xlsx", data.getvalue())
    expect(view.get_by_role("alert")).to_contain_text("Pick the two sentences’ columns")
    check_accessibility(page)
    view.get_by_label("Text column").select_option(label="narrow")
    view.get_by_label("Hypothesis column").select_option(label="wide")
    view.get_by_label("“1” means").select_option("entailment")
    view.get_by_label("“0” means").select_option("non-entailment")
    expect(view.get_by_test_id("file-summary")).to_contain_text(
        "The answer is right on 2 of 2 (two-way label)"
    )


def test_pasted_cells_need_no_header_and_their_language_is_offered(visit):
    _, view = open_view(visit)
    view.get_by_text("Paste cells from a spreadsheet").click()
    view.get_by_role("textbox").fill(
        "O cão não está em casa.\tUm animal não está em casa.\nChove.\tCai água."
    )
    view.get_by_role("button", name="Use these cells").click()
    expect(view.get_by_test_id("file-summary")).to_contain_text("Compared 2 pairs (English)")
    view.get_by_role("button", name="Switch to Português").click()
    expect(view.get_by_test_id("file-summary")).to_contain_text("Compared 2 pairs (Português)")


def test_a_file_that_cannot_be_read_is_refused_with_its_cause(visit, tmp_path):
    _, view = open_view(visit)
    huge = tmp_path / "huge.csv"
    with huge.open("wb") as file:
        file.truncate(51_000_000)
    view.locator("input[type=file]").set_input_files(huge)
    expect(view.get_by_role("alert")).to_contain_text("the page takes 50 MB")
    choose(view, "rte.xml", b"<c>\n<pair><t>R & D</t><h>Research</h></pair></c>")
    expect(view.get_by_role("alert")).to_contain_text("rte.xml, line 2")


def test_a_long_run_leaves_the_page_live_and_can_be_cancelled_and_go_on(visit):
    page, view = open_view(visit)
    # Short pairs would all be done before there was time to cancel.
    long = " ".join([term for term in load_language("en").table.terms if term.isalpha()][1_000:1_300])
    lines = (json.dumps({"text": f"{n} {long}", "hypothesis": long}) for n in range(1_500))
    choose(view, "many.jsonl", "\n".join(lines).encode())
    expect(view).to_contain_text("of 1,500")
    page.get_by_role("textbox").nth(1).fill("A dog barks.")
    expect(page.get_by_test_id("answer")).to_have_attribute("data-relation", "equivalent")
    view.get_by_role("button", name="Cancel").click()
    for _ in ("leave", "come back"):
        page.get_by_role("button", name="Run a file").click()
    expect(view).to_contain_text("Cancelled after")
    expect(view.get_by_test_id("file-summary")).to_contain_text("Not finished")
    with page.expect_download() as saved:
        view.get_by_role("button", name="Download the results so far").click()
    assert saved.value.suggested_filename == "many-results-so-far.csv"
    done = len(rows_of(download(page).read_text("utf-8")))
    expect(view.get_by_test_id("file-summary")).to_contain_text(f"Compared {done:,} pair")

    view.get_by_role("button", name="Go on").click()
    expect(view).to_contain_text("Comparing:")
    expect(view).not_to_contain_text(f"Comparing: {done:,} of")
    view.get_by_role("button", name="Cancel").click()
    ids = [int(row["id"]) for row in rows_of(download(page).read_text("utf-8"))]
    assert done < len(ids) < 1_500
    assert ids == list(range(1, len(ids) + 1))
    expect(view.get_by_role("progressbar")).to_have_count(0)
