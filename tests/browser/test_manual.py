"""The hosted manual, and the embed that it shows."""

import re

from playwright.sync_api import expect

from tasks.folders import ROOT


def test_the_manual_is_read_on_a_phone(new_visitor, check_accessibility):
    visitor = new_visitor(viewport={"width": 360, "height": 700}, bypass_csp=True)  # for axe
    page = visitor.open("manual/index.html", ready=False)
    page.get_by_role("navigation").get_by_role("link", name="The residual").click()
    expect(page.locator("[aria-current]")).to_have_text("The residual")
    expect(page.locator("sup").first).to_have_text("−t")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessibility(page)


def test_the_documented_embed_scores_its_pair_and_is_resized(new_visitor, host, course_page):
    shown = dict(
        re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/embedding.md").read_text("utf-8"), re.DOTALL)
    )
    frame = shown["html"].replace("https://you.github.io/broadly/", host.url)
    page = new_visitor(course_page(f"<script>{shown['js']}</script>{frame}")).open(ready=False)
    answer = page.frame_locator("iframe").get_by_test_id("answer")
    expect(page.frame_locator("iframe").locator("html")).to_have_attribute("data-state", "ready")
    expect(answer).to_have_attribute("data-relation", "h_more_general")
    expect(page.frame_locator("iframe").get_by_role("textbox").first).to_have_value("She bought tulips.")
    expect(page.locator("iframe")).not_to_have_attribute("height", "760")
