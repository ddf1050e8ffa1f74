"""Typed sentences stay out of every address, and Reload and Back still bring them back."""

from urllib.parse import parse_qsl, urlsplit

from playwright.sync_api import expect

LINKED = {"t": "She bought tulips.", "h": "She bought flowers."}
TYPED = ["Secret & pepper + 100% #1 “spice”?", "Seasoning = secret"]


def parameters(url):
    return dict(parse_qsl(urlsplit(url).fragment))


def expect_pair(page, pair):
    for box, sentence in enumerate(pair):
        expect(page.get_by_role("textbox").nth(box)).to_have_value(sentence)


def type_pair(page):
    expect(page.get_by_role("textbox").first).to_be_editable()
    page.get_by_role("textbox").first.fill(TYPED[0])
    page.get_by_role("textbox").nth(1).fill(TYPED[1])


def test_a_typed_pair_outlasts_a_reload_and_examples_but_is_in_no_address(new_visitor):
    visitor = new_visitor(permissions=["clipboard-read", "clipboard-write"])
    addresses = []
    visitor.page.on("framenavigated", lambda frame: addresses.append(frame.url))
    page = visitor.open(**LINKED, measure="gini", ready=False)
    expect_pair(page, LINKED.values())
    entries = page.evaluate("history.length")
    type_pair(page)
    settings = {"lang": "en", "measure": "gini", "terms": "units"}
    assert parameters(page.evaluate("location.href")) == settings
    assert page.evaluate("history.length") == entries
    page.get_by_role("button", name="Copy link").click()
    expect(page.get_by_role("button", name="Copied")).to_be_visible()
    link = page.evaluate("navigator.clipboard.readText()")
    assert parameters(link) == {"t": TYPED[0], "h": TYPED[1], **settings}

    examples = page.get_by_role("group", name="Examples").get_by_role("button")
    examples.nth(1).click()
    examples.nth(2).click()
    page.go_back()
    expect_pair(page, TYPED)
    page.reload()
    expect_pair(page, TYPED)
    examples.nth(1).click()
    page.reload()
    page.get_by_role("button", name="Back to my sentences").click()
    expect_pair(page, TYPED)
    assert not [address for address in [*addresses, page.title()] if "secret" in address.lower()]

    expect_pair(visitor.open(**LINKED, ready=False), LINKED.values())
    page.goto(link)
    expect_pair(page, TYPED)


def test_a_sandboxed_embed_keeps_a_typed_pair_and_hands_it_over(open_host, course_page, new_visitor):
    sandbox = "allow-scripts allow-popups allow-popups-to-escape-sandbox"
    embed = f'<iframe sandbox="{sandbox}" src="{open_host().url}#t=a&h=b&embed=1" height=600></iframe>'
    page = new_visitor(course_page(embed)).open(ready=False)
    frame = page.frames[1]
    type_pair(frame)
    with frame.expect_navigation(wait_until="load", url=lambda url: "t=a" not in url):
        frame.evaluate("location.reload()")
    expect_pair(frame, TYPED)
    expect(frame.locator("html")).to_have_attribute("data-state", "ready")  # Until then the link moves.
    with page.expect_popup() as opened:
        frame.get_by_role("link", name="Open in Broadly").click()
    expect_pair(opened.value, TYPED)
    assert "secret" not in (frame.url + opened.value.url).lower()


def test_the_single_file_keeps_a_typed_pair_through_a_reload(single_file, new_visitor):
    page = new_visitor(single_file.as_uri()).open(ready=False)
    type_pair(page)
    page.reload()
    expect_pair(page, TYPED)
    assert "t" not in parameters(page.url)
