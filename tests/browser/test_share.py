"""The share dialog, and the page inside a course page."""

import pytest
from playwright.sync_api import expect

PAIR = {"t": 'A "poodle" <b>barked</b> & ran.', "h": "A dog ran."}

PHONE = {"width": 360, "height": 720}
LISTENER = "<script>heights = []; addEventListener('message', (event) => heights.push(event.data))</script>"


@pytest.fixture
def dialog(visit):
    page = visit(**PAIR)
    page.get_by_role("button", name="Share").click()
    yield page.get_by_role("dialog")
    page.keyboard.press("Escape")


def test_the_link_holds_what_was_chosen(dialog, check_accessibility):
    page = dialog.page
    dialog.get_by_role("radio", name="Dark").check()
    dialog.get_by_label("The residual", exact=True).uncheck()
    expect(dialog.get_by_test_id("answer")).to_have_count(0)
    check_accessibility(page)
    dialog.get_by_role("button", name="Copy link").click()
    expect(dialog.get_by_role("button", name="Copied")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Share")).to_be_focused()

    page.goto(page.evaluate("navigator.clipboard.readText()"))
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    expect(page.get_by_role("textbox", name="T Text")).to_have_value(PAIR["t"])
    expect(page.get_by_test_id("aiss")).to_be_visible()
    expect(page.get_by_test_id("answer")).to_have_count(0)


def test_a_guess_comes_before_any_verdict(visit, check_accessibility):
    page = visit(**PAIR, embed=1, guess=1)
    verdicts = page.locator("[data-testid=answer], [data-testid=aiss], mark")
    expect(verdicts).to_have_count(0)
    page.get_by_role("button", name="T follows from H").click()
    expect(page.get_by_test_id("answer")).to_contain_text("differs from your guess")
    check_accessibility(page)
    page.get_by_role("textbox", name="H Hypothesis").fill("A cat ran.")
    expect(verdicts).to_have_count(0)

    visit(t="No dog ran.", h="No poodle ran.", guess=1, key="contradiction", show="aiss")
    page.get_by_role("button", name="They contradict").click()
    page.get_by_role("button", name="None of these").click(force=True)
    page.get_by_role("radio", name="Words").check()  # which takes the pair and the key out of the address
    page.reload()
    expect(page.get_by_test_id("feedback")).to_have_text("Right.")
    expect(page.get_by_test_id("aiss")).not_to_contain_text("your guess")
    page.get_by_role("textbox", name="H Hypothesis").fill("No cat ran.")
    page.get_by_role("button", name="They contradict").click()
    expect(page.get_by_test_id("feedback")).to_contain_text("There is no key")

    for embed in 0, 1:
        visit(t="A poodle ran.", h=f"{embed} dogs ran.", view="why", guess=1, embed=embed)
        figures = page.get_by_test_id("view").locator("svg, table")
        expect(verdicts.or_(figures)).to_have_count(0)
        page.get_by_role("button", name="None of these").click()
        expect(figures.first).to_be_visible()


def test_a_link_flashes_no_other_verdict_and_its_parts_can_be_left(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script("""
        globalThis.seen = new Set();
        (function look() {
            const verdict = document.querySelector("[data-testid=aiss]");
            if (verdict && getComputedStyle(verdict).visibility === "visible")
                seen.add(document.querySelector("textarea").value);
            requestAnimationFrame(look);
        })();
        // As on a slow phone, the page's own script starts late.
        const make = URL.createObjectURL;
        URL.createObjectURL = (blob) =>
            make(new Blob(["await new Promise((go) => setTimeout(go, 200));", blob], { type: blob.type }));
    """)
    page = visitor.open(**PAIR, embed=1, show="aiss", ready=False)
    expect(page.get_by_role("textbox", name="T Text")).to_have_value(PAIR["t"])
    assert page.evaluate("[...seen]") in ([], [PAIR["t"]])
    assert "show=" not in page.get_by_role("link", name="Open in Broadly").get_attribute("href")

    visitor.open(show="aiss", ready=False)
    page.get_by_role("button", name="Show the usual page").click()
    expect(page.get_by_test_id("answer")).to_be_visible()


def test_an_embed_waits_to_be_seen_tells_its_height_and_leaves_the_lesson_alone(
    dialog, course_page, new_visitor
):
    dialog.get_by_role("radio", name="Embed").check()
    dialog.get_by_label("Hide the verdict").check()
    expect(dialog.get_by_test_id("answer")).to_have_attribute("data-relation", "h_more_general")
    dialog.page.evaluate("new Promise((go) => requestAnimationFrame(() => setTimeout(go)))")
    code = dialog.get_by_label("Embed code to copy").input_value()
    # Some platforms strip the attribute; the embed must then wait by itself.
    lesson = '<input autofocus><div style="height:5000px"></div>' + code.replace('loading="lazy"', "")
    visitor, fetched = new_visitor(course_page(LISTENER + lesson), viewport=PHONE), []
    visitor.page.on("request", lambda request: "/python-" in request.url and fetched.append(request))
    page = visitor.open(ready=False)
    frame = page.frame_locator("iframe")
    expect(frame.get_by_role("textbox", name="T Text")).to_have_value(PAIR["t"])
    assert fetched == []
    assert page.evaluate("scrollY") == 0

    position = page.evaluate("scrollTo(0, 4500), scrollY")
    expect(frame.locator("html")).to_have_attribute("data-state", "ready")
    assert fetched
    assert page.evaluate("[scrollY, document.activeElement.tagName]") == [position, "INPUT"]
    frame.get_by_role("button", name="H is more general").click()
    expect(frame.get_by_test_id("answer")).to_have_attribute("data-relation", "h_more_general")
    height = frame.locator("body").evaluate("body => Math.ceil(body.getBoundingClientRect().height)")
    page.wait_for_function("height => heights.at(-1)?.height === height", arg=height)
    assert page.evaluate("heights.at(-1).subject") == "lti.frameResize"
    assert height <= int(page.locator("iframe").get_attribute("height"))


def test_of_five_embeds_only_the_one_in_use_holds_a_python(course_page, new_visitor, hosted):
    host = hosted()
    links = ["", *(f"&t=A%20spaniel%20barked%20{n}%20times&h=A%20dog%20barked" for n in range(2, 6))]
    frames = (f'<iframe src="{host.url}#embed=1{link}" width="700" height="700"></iframe>' for link in links)
    page = new_visitor(course_page('<div style="height:2000px"></div>'.join(frames))).open(ready=False)
    example, *_, last = (page.locator("iframe").nth(n) for n in range(5))

    def show(embed):
        embed.scroll_into_view_if_needed()
        expect(embed.content_frame.locator("html")).to_have_attribute("data-state", "ready")

    def wait_for_pythons(count):
        for _ in range(1200):
            if len(page.workers) != count:
                page.wait_for_timeout(50)
        assert len(page.workers) == count

    show(example)
    expect(example.content_frame.get_by_test_id("answer")).to_be_visible()
    assert (page.workers, [path for path, _ in host.log if "/python-" in path]) == ([], [])

    show(last)
    wait_for_pythons(0)  # seen, but not used
    expect(last.content_frame.get_by_test_id("answer")).to_have_attribute("data-relation", "h_more_general")

    host.close()
    box = last.content_frame.get_by_role("textbox", name="T Text")
    box.click()
    wait_for_pythons(2)
    in_use = page.workers
    page.wait_for_timeout(3000)
    box.fill("An animal barked")
    expect(last.content_frame.get_by_test_id("answer")).to_have_attribute("data-relation", "t_more_general")
    assert page.workers == in_use

    show(example)
    wait_for_pythons(0)
    expect(last.content_frame.get_by_test_id("answer")).to_have_attribute("data-relation", "t_more_general")


def test_without_scripts_there_is_an_example_and_a_link(course_page, new_visitor, host):
    lesson = f'<iframe src="{host.url}#embed=1" width="700" height="600"></iframe>'
    page = new_visitor(course_page(lesson), java_script_enabled=False).open(ready=False)
    frame = page.frame_locator("iframe")
    expect(frame.get_by_test_id("answer")).to_contain_text("follows from")
    expect(frame.get_by_role("link", name="Open Broadly")).to_be_visible()
    expect(frame.get_by_role("button")).to_have_count(0)
