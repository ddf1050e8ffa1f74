"""The seven interface languages, in one visit from a Brazilian phone."""

import json
import re

from playwright.sync_api import expect

from broadly.limits import MAX_WORDS
from tasks.folders import WEB

I18N = WEB / "src/i18n"
PHONE = {"width": 390, "height": 720}


def messages(area, ui):
    return json.loads((I18N / f"messages/{area}/{ui}.json").read_bytes())


def test_a_phone_shows_both_verdicts_in_each_language(new_visitor, hosted, check_accessibility):
    host = hosted()
    visitor = new_visitor(host.url, locale="pt-BR", viewport=PHONE)
    page = visitor.open()
    expect(page.locator("html")).to_have_attribute("lang", "pt")
    assert set(re.findall(r"messages-(\w+)", str(host.log))) == {"pt"}
    expect(page.locator(".scores")).to_contain_text(re.compile(r"0,\d"))

    host.tamper = lambda reply: "messages-" in reply.path and setattr(reply, "status", 503)
    page.get_by_role("banner").get_by_role("combobox").select_option("it")
    expect(page.get_by_role("alert").filter(has_text="Could not load the translation")).to_be_visible()
    host.tamper = None
    page.get_by_role("button", name="Try again").click()
    expect(page.locator("html")).to_have_attribute("lang", "it")
    visitor.forgive_failed_requests()

    for ui in json.loads((I18N / "languages.json").read_bytes()):
        page.get_by_role("banner").get_by_role("combobox").select_option(ui)
        expect(page.locator("html")).to_have_attribute("lang", ui)
        expect(page).to_have_url(re.compile(f"lang=en.*ui={ui}"))
        verdicts = messages("verdicts", ui)
        for method in "aiss", "answer":
            verdict = page.get_by_test_id(method).locator(".headline")
            assert verdict.text_content() in (
                verdicts["h_more_general.clear"],
                verdicts["h_more_general.lean"],
            )
            expect(verdict).to_be_in_viewport(ratio=1)
        expect(page.locator(".model-translated")).to_have_count(int(ui != "en"))
        assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["width"]
    check_accessibility(page)

    visitor.open(t="The old dog ran. " * 50, h="A cat sat down. " * 50, ui="fr", show="examples,aiss")
    expect(page.get_by_test_id("aiss").locator(".headline")).to_be_in_viewport(ratio=1)

    # Only Python counts these words, so the refusal has travelled as a code and its values.
    visitor.open(t="dog,cat," * MAX_WORDS, h="A dog.", ui="de", view="corpus")
    expect(page.get_by_test_id("no-verdict")).to_have_text(re.compile("Satz T ist zu lang.* 1.000 Wörter"))
    expect(page.get_by_test_id("view").locator("> [lang=en]")).to_contain_text("or drop it here")
