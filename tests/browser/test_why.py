import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from playwright.sync_api import expect

from broadly import compare
from broadly.language import load_language

PAIR = {"t": "I ate a strawberry.", "h": "I ate fruit."}
AISS = compare(*PAIR.values()).aiss


def expect_working(page, t, h, aiss=AISS):
    (pair,) = (pair for pair in aiss.pairs if (pair.t, pair.h) == (t, h))
    expect(page.get_by_test_id("working").get_by_role("heading", level=3)).to_contain_text(f"“{t}” and “{h}”")
    expect(page.get_by_test_id("counts").locator("td").first).to_have_text(f"{pair.f_th:,}")
    for name, value in [("formula-t-h", pair.t_h), ("formula-h-t", pair.h_t), ("share", pair.share)]:
        assert float(page.get_by_test_id(name).get_attribute("data-value")) == pytest.approx(value)


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return Path(download.value.path()).read_text(encoding="utf-8-sig")


def test_a_pair_is_chosen_by_cell_by_key_by_term_and_by_link(visit, check_accessibility):
    page = visit(**PAIR, view="why")
    page.locator('td[data-t="3"][data-h="2"]').click()
    expect_working(page, "strawberry", "fruit")
    expect(page.get_by_test_id("formula-h-t")).to_contain_text(f"{int(AISS.counts.xy[3, 2])} / (")
    page.keyboard.press("ArrowUp")
    expect_working(page, "a", "fruit")
    page.get_by_role("group", name="Terms of T").get_by_role("radio", name="ate").check()
    expect_working(page, "ate", "fruit")
    page.mouse.move(0, 0)
    page.locator(".why-target").last.dispatch_event("click")
    expect_working(page, *max(AISS.pairs, key=lambda pair: abs(pair.share))[:2])
    check_accessibility(page)


def test_switching_a_term_off_moves_the_verdict_and_the_exports(visit, capsys):
    page = visit(**PAIR, view="why")
    page.get_by_label("Count “a” in T").uncheck()
    expect(page.get_by_test_id("why-verdict")).to_contain_text("H is the more general")
    expect(page.get_by_test_id("why-verdict")).to_contain_text("the verdict changed")
    shown = page.get_by_test_id("balance").get_attribute("data-t-h")
    assert float(shown) == pytest.approx(AISS.without(t=["a"]).t_h)

    assert json.loads(saved(page, "Save JSON"))["aiss"]["t_h"] == float(shown)
    assert len(saved(page, "Save CSV").splitlines()) == 1 + len(AISS.without(t=["a"]).pairs)
    page.get_by_role("button", name="Copy as Python").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    exec(page.evaluate("navigator.clipboard.readText()"), {})
    assert float(capsys.readouterr().out.split()[0]) == pytest.approx(float(shown))

    page.get_by_role("button", name="Switch every term back on").click()
    expect(page.get_by_test_id("why-verdict")).to_contain_text("T is the more general")
    page.get_by_label("Count “a” in T").uncheck()
    visit(t="I ate a pear.", h=PAIR["h"], view="why")
    expect(page.get_by_label("Count “a” in T")).to_be_checked()


def test_markup_stays_text_in_the_view_and_its_picture(visit):
    page = visit(t="<script>dog</script> ]]> \x01", h='=cmd|"animal"!A1 <img src=x>', view="why")
    expect(page.get_by_role("radio", name="script")).to_be_attached()
    picture = ElementTree.fromstring(saved(page, "Save SVG"))
    namespace = "{http://www.w3.org/2000/svg}"
    assert {node.tag.removeprefix(namespace) for node in picture.iter()} == {
        "svg",
        "title",
        "rect",
        "text",
        "g",
        "path",
    }
    assert {"script", "dog", "animal"} <= {node.text for node in picture.iter(f"{namespace}text")}


def test_a_long_text_shows_its_weightiest_terms_and_fits_a_phone(visit, check_accessibility):
    words = [term for term in load_language("en").table.terms if term.isalpha()][:200]
    page = visit(t=", ".join(words[::2]), h=", ".join(words[1::2]), view="why")
    page.set_viewport_size({"width": 360, "height": 740})
    cells = page.locator("td[data-t]")
    expect(cells).to_have_count(12 * 12)
    expect(page.get_by_test_id("why")).to_contain_text("also counts 176 others")
    check_accessibility(page)
    page.get_by_role("button", name="Show every term").click()
    expect(cells).to_have_count(100 * 100)
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    page.get_by_text("Show fewer terms").last.click()


def test_a_pair_without_terms_is_explained(visit):
    page = visit(t="zzxqj", h="fruit", view="why")
    expect(page.get_by_test_id("view")).to_contain_text("the table knows no term")
