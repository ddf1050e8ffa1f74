import html
import re

from playwright.sync_api import expect

from broadly.evaluation.formats import figure
from tasks import papers

RELATIONS = {
    "T follows from H": "t_more_general",
    "They say the same": "equivalent",
    "Neither follows": "neither",
    "H follows from T": "h_more_general",
    "They contradict": "contradiction",
}
BROKEN_WORDS = """() => {
    const walker = document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT);
    const [range, broken] = [document.createRange(), []];
    for (let node; (node = walker.nextNode()); )
        for (const { 0: word, index } of node.data.matchAll(/[A-Za-z]+/g)) {
            range.setStart(node, index);
            range.setEnd(node, index + word.length);
            if (range.getClientRects().length > 1) broken.push(word);
        }
    return broken;
}"""


def test_the_lesson_is_linked_from_the_app_and_its_examples_are_live(new_visitor, check_accessibility):
    visitor = new_visitor(viewport={"width": 360, "height": 740})
    app = visitor.open(ready=False)
    with app.expect_popup() as opened:
        app.get_by_role("link", name="Lesson").click()
    page = opened.value
    app.close()
    expect(page).to_have_url(f"{visitor.url}lesson.html")
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    words, sentences = page.get_by_test_id("words"), page.get_by_test_id("sentences")
    expect(words).to_contain_text("“poodle” is in 2 documents and “dog” in 5")

    # Exercise 4, as its answer says.
    words.get_by_label("Word t").select_option("animal")
    sentences.get_by_label("Sentence T").fill("dog")
    sentences.get_by_label("Sentence H").fill("animal")
    expect(sentences).to_contain_text("By AISs, T is the more general")
    words.get_by_role("button", name="Edit the corpus").click()
    corpus = words.get_by_label("The corpus")
    corpus.fill(corpus.input_value() + "\n<b>animal</b>\n=animal")
    expect(words.get_by_test_id("documents")).to_contain_text("<b>animal</b>")
    expect(words).to_contain_text("“animal” is in 6 documents and “dog” in 5")
    expect(sentences).to_contain_text("By AISs, H is the more general")

    page.get_by_role("button", name="Switch off “a”").click()
    expect(page.get_by_test_id("slip")).to_contain_text("the verdict changed")
    relations = page.get_by_test_id("relations")
    for name, relation in RELATIONS.items():
        relations.get_by_role("button", name=name).click()
        expect(relations).to_have_attribute("data-relation", relation)
    relations.get_by_label("Move H").fill("90")
    expect(relations).to_contain_text("Neither entails the other")

    residual = page.get_by_test_id("residual")
    residual.get_by_label("Sentence H").fill("I ate a strawberry.")
    expect(residual.get_by_test_id("bits")).to_have_attribute("data-relation", "equivalent")
    residual.get_by_role("button", name="I ate a strawberry.").click()
    expect(residual.get_by_test_id("bits")).to_contain_text("strawberry ↓")
    assert page.evaluate(BROKEN_WORDS) == []

    exercises = page.locator(".lesson-exercises summary")
    expect(exercises).to_have_count(6)
    for exercise in exercises.all():
        exercise.click()
    expect(page.locator(".lesson-exercises")).to_contain_text("(0.20 + 0.40) / 2 = 0.30")
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessibility(page)

    edited = corpus.input_value()
    words.get_by_role("button", name="Embed", exact=True).click()
    code = words.get_by_label("Embed code").input_value()
    link, height = (html.unescape(re.search(f'{name}="(.*?)"', code)[1]) for name in ("src", "height"))
    page.get_by_label("Language of the lesson").select_option("de")
    expect(page.locator("html")).to_have_attribute("lang", "de")
    expect(page.locator(".lesson-exercises")).to_contain_text("(0,20 + 0,40) / 2 = 0,30")
    assert page.evaluate(BROKEN_WORDS) == []

    page.locator('footer a[href="papers.html"]').click()
    rerun = papers.site()
    laplace = page.get_by_test_id("direction").locator("tbody").last.locator(".numeric")
    expect(laplace).to_have_text(
        [figure(each[-1]) for each in rerun["charts"]["direction"]["series"].values()]
    )
    expect(page.get_by_role("region", name="Table 1")).to_contain_text(
        figure(rerun["table_one"]["runs"][0]["f"])
    )
    assert page.evaluate("document.documentElement.scrollWidth") <= 360
    check_accessibility(page)

    # An embed shows its link's corpus, and leaves the one that the lesson has kept alone.
    page.goto(link)
    expect(words).to_contain_text("“animal” is in 6 documents and “dog” in 5")
    expect(page.locator("[data-figure]")).to_have_count(1)
    assert page.evaluate("document.body.offsetHeight") <= int(height)
    words.get_by_role("button", name="Edit the corpus").click()
    corpus.fill("")
    expect(words).to_contain_text("The corpus holds no words.")

    page.goto(f"{visitor.url}lesson.html")
    expect(sentences.get_by_label("Sentence H")).to_have_value("animal")
    words.get_by_role("button", name="Put it back").click()
    words.get_by_role("button", name="Back to my corpus").click()
    expect(corpus).to_have_value(edited)
