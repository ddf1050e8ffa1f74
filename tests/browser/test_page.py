"""The first screen, built and under a sub-path. `visit` demands a silent console and no other host."""

import json
import re

import pytest
from playwright.sync_api import expect

import broadly
from bridge.site import site as site_data
from broadly.language import load_language
from broadly.limits import MAX_WORDS

TULIPS = {"t": "She bought red tulips.", "h": "She bought flowers."}


def box(page, name):
    return page.get_by_role("textbox", name=name)


def type_pair(page, text, hypothesis):
    box(page, "T Text").fill(text)
    box(page, "H Hypothesis").fill(hypothesis)
    expect(page.locator("html")).to_have_attribute("data-state", "ready")


def scores(page):
    return [float(page.get_by_test_id("aiss").get_attribute(name)) for name in ("data-t-h", "data-h-t")]


def expected_scores(*pair, **options):
    aiss = broadly.compare(*pair, **options).aiss
    return pytest.approx([aiss.t_h, aiss.h_t], rel=1e-12)


def test_a_typed_pair_shows_the_numbers_of_the_command(visit, command):
    pair = "Two U.S. senators sailed 3.5 miles to the café.", "Politicians travelled by boat."
    page = visit()
    type_pair(page, *pair)
    printed = json.loads(command("compare", *pair, "--json")[1])
    assert scores(page) == [printed["aiss"]["t_h"], printed["aiss"]["h_t"]]
    expect(page.get_by_test_id("answer")).to_have_attribute("data-relation", printed["answer"]["relation"])


def test_all_sixteen_verdicts_are_the_librarys_and_each_can_be_chosen(visit):
    pair = "The United States sent a rocket into space.", "A country launched a vehicle."
    page = visit(t=pair[0], h=pair[1], show="aiss,verdicts")
    assert page.get_by_test_id("verdicts").get_by_role("radio").count() == 16
    for measure in site_data()["measures"]:
        for terms in ("units", "words"):
            side = broadly.compare(*pair, measure=measure["name"], terms=terms).aiss.more_general
            page.get_by_role("radio", name=f"{measure['title']}, {terms}: {side.upper()} is more").check()
            assert scores(page) == expected_scores(*pair, measure=measure["name"], terms=terms)


def test_a_link_to_something_the_site_lacks_says_so(visit):
    page = visit(**TULIPS, lang="tlh", measure="GINI")
    expect(page.get_by_text("does not have lang=tlh")).to_be_visible()
    assert scores(page) == expected_scores(*TULIPS.values(), measure="gini")


def test_the_answer_says_what_follows_from_what_and_marks_what_is_left(visit):
    page = visit(t="🙂 She bought red tulips.", h="🙂 She bought flowers.", show="answer,evidence")
    expect(page.get_by_test_id("answer")).to_contain_text(re.compile("H, (probably )?follows from the first"))
    expect(page.locator(".sentence.side-t mark")).to_have_text(["red", "tulips"])
    expect(page.locator(".sentence.side-h mark")).to_have_count(0)
    evidence = page.get_by_test_id("evidence")
    expect(evidence).to_contain_text("supplied by “tulips”, a kind of it")
    evidence.get_by_text("Show the chain").click()
    expect(evidence.get_by_text(re.compile("tulip → .*flower"))).to_be_visible()

    page.get_by_role("button", name="Swap").click()
    expect(page.get_by_test_id("answer")).to_have_attribute("data-relation", "t_more_general")


def test_the_wording_and_the_evidence_follow_pythons_answer(visit):
    pairs = [(each["text"], each["hypothesis"]) for each in site_data()["scored"]]
    pairs += [("A man is not singing.", "A tall man is singing."), ("He has no pets.", "He has no cats.")]
    for pair in pairs:
        answer = broadly.compare(*pair).answer
        panel = visit(t=pair[0], h=pair[1], show="answer,evidence").get_by_test_id("answer")
        expect(panel).to_have_attribute("data-relation", answer.relation)
        headline = panel.locator(".headline").inner_text().lower()
        assert ("unsure, between" in headline) == bool(answer.alternative)
        assert bool(re.search("unsure|probably", headline)) == (answer.certainty == "lean")
        shares = panel.get_by_test_id("probabilities").locator(".numeric").all_text_contents()
        assert [int(share[:-1]) / 100 for share in shares] == pytest.approx(
            list(answer.probabilities.values()), abs=0.01
        )
        for name, side in ("t", answer.t), ("h", answer.h):
            cells = panel.locator(f"[data-account={name}] .numeric").all_text_contents()
            total, *parts = (float(re.sub(r"[^\d.]", "", cell) or 0) for cell in cells)
            assert total == pytest.approx(sum(parts)) == pytest.approx(side.residual, abs=0.2)
        if any(word.reversed_by and word.chain for word in answer.h.words) and answer.margin > 1:
            expect(panel).to_contain_text("turns the direction round")


def test_aiss_follows_the_keys_while_an_overtaken_answer_is_dropped(visit):
    page = visit(**TULIPS)
    # From here the model's worker holds each request until it is let go.
    page.workers[1].evaluate("""() => {
        const send = postMessage;
        globalThis.held = [];
        globalThis.postMessage = (message) => message.type === "done" ? held.push(message) : send(message);
        globalThis.replies = [];
        globalThis.letGo = () => {
            globalThis.postMessage = (message) => { replies.push(message.result?.json); send(message) };
            for (const message of held) send(message);
        };
    }""")
    for text in "She bought a poodle.", "She bought no flowers.":
        box(page, "T Text").fill(text)
        expect(page.locator(".comparer")).to_have_attribute("data-aiss", "settled")
        assert scores(page) == expected_scores(text, TULIPS["h"])
    answer = page.get_by_test_id("answer")
    expect(answer).to_contain_text("Working out the answer")
    assert answer.get_attribute("data-relation") is None
    expect(page.get_by_test_id("agreement")).to_be_empty()
    expect(page.locator("html")).to_have_attribute("data-state", "loading")

    page.workers[1].evaluate("letGo()")
    expect(answer).to_have_attribute("data-relation", broadly.compare(text, TULIPS["h"]).answer.relation)
    finished = [json.loads(reply)["value"]["text"] for reply in page.workers[1].evaluate("replies") if reply]
    assert finished == [text]


def test_an_examples_note_sets_the_live_verdicts_against_its_relation(visit):
    page = visit()
    note = page.get_by_test_id("example-note")
    for example in load_language("en").description["examples"]:
        result = broadly.compare(example["text"], example["hypothesis"])
        visit(t=example["text"], h=example["hypothesis"])
        said = {"AISs": f"{result.aiss.more_general}_more_general", "The residual": result.answer.relation}
        for method, relation in said.items():
            if relation != "tie_more_general":
                outcome = "gets it right" if relation == example["relation"] else "slips"
                expect(note).to_contain_text(f"{method} {outcome}")
    ours = broadly.compare(result.text, result.hypothesis, measure="conditional-probability", terms="words")
    expect(note.get_by_role("row", name="Words, in the paper")).to_contain_text("0.260.20")
    expect(note.get_by_role("row", name="Words, here")).to_contain_text(f"{ours.aiss.t_h:.3}")

    visit(t="I ate a strawberry.", h="I ate fruit.")
    expect(page.get_by_test_id("agreement")).to_contain_text("disagree")
    type_pair(page, "I ate a pear.", "I ate fruit.")
    expect(note).to_have_count(0)


def test_the_accuracies_are_for_one_task_on_one_set_and_the_citation_is_signed(visit):
    page = visit(**TULIPS, measure="laplace", terms="words")
    accuracy = page.get_by_test_id("accuracy")
    sets = next(language for language in site_data()["languages"] if language["code"] == "en")["accuracy"]

    def percent(share):
        return f"{int(100 * share + 0.5)}%"

    one_way = sets[0]["one_way"]
    aiss, residual = percent(one_way["aiss"]["laplace"]["words"]), percent(one_way["answer"])
    expect(accuracy.locator("p").first).to_have_text(
        re.compile(
            f"same {one_way['pairs']:,} test pairs .model-labelled.*AISs.* {aiss} .*residual {residual}"
        )
    )
    accuracy.locator("summary").click()
    for measured in sets:
        row = accuracy.get_by_role(
            "row", name=f"five relations {measured['set']}, {measured['pairs']:,} pairs"
        )
        expect(row).to_contain_text(percent(measured["answer"]))

    page.get_by_text("Cite", exact=True).click()
    signature = broadly.compare(*TULIPS.values(), measure="laplace", terms="words").signature
    expect(page.get_by_test_id("citation")).to_contain_text(signature)
    page.get_by_text("Cite", exact=True).click()


@pytest.mark.parametrize(
    ("text", "hypothesis", "explanation"),
    [
        ("A dog barks.", "  ", "Box H is empty"),
        ("", "", "Write a sentence in each box"),
        ("dog " * (MAX_WORDS + 1), "A dog.", "limit is 1,000 words"),
        ("dog,cat," * MAX_WORDS, "A dog.", "the limit is 1,000"),
    ],
    ids=["one empty", "both empty", "too long", "too long without spaces"],
)
def test_what_cannot_be_compared_gets_an_explanation(visit, text, hypothesis, explanation):
    page = visit()
    type_pair(page, text, hypothesis)
    expect(page.get_by_test_id("no-verdict")).to_contain_text(explanation)
    expect(page.get_by_test_id("aiss")).to_have_count(0)


def test_a_tie_and_unknown_terms_get_no_aiss_verdict(visit):
    page = visit(t="A dog barks.", h="a dog barks")
    expect(page.get_by_test_id("aiss")).to_contain_text("its two scores are equal")
    visit(t="A dog runs.", h="Zzyzxq qwrtpl", show="aiss,terms")
    expect(page.get_by_test_id("aiss")).to_contain_text("it knows no word of H")
    expect(page.get_by_test_id("terms").locator(".unknown")).to_have_text(
        ["zzyzxq unknown", "qwrtpl unknown"]
    )


def test_markup_stays_text(visit):
    markup = '<img src=x onerror="alert(1)"> </textarea><b>T</b> =1+1'
    page = visit(t=markup, h="<script>H</script>")
    expect(box(page, "T Text")).to_have_value(markup)
    expect(page.locator("main img, main b, main script")).to_have_count(0)


def test_the_longest_texts_are_scored_and_folded(visit):
    words = [term for term in load_language("en").table.terms if term.isalpha()]
    pair = [" ".join(words[first : first + MAX_WORDS // 4] * 4) for first in (2000, 2100)]
    page = visit()
    type_pair(page, *pair)
    assert scores(page) == expected_scores(*pair)
    assert page.evaluate("document.documentElement.scrollHeight") < 3500
    answer = page.get_by_test_id("answer")
    expect(answer).to_have_attribute("data-relation", broadly.compare(*pair).answer.relation)
    expect(answer).to_contain_text(re.compile("too long for the model.*neither negation nor word order"))
    expect(page.get_by_test_id("accuracy")).not_to_contain_text(re.compile("residual", re.IGNORECASE))


def test_screen_readers_hear_the_verdict(visit):
    page = visit(**TULIPS)
    type_pair(page, "A man is not singing.", "A man is singing.")
    expect(page.get_by_test_id("announcement")).to_contain_text("contradict")


def test_a_view_unfolds_and_is_in_the_link(visit):
    page = visit(**TULIPS)
    expect(page.get_by_test_id("view")).to_have_count(0)
    page.locator(".views h2 button").first.press("Enter")
    name = page.get_by_test_id("view").get_attribute("data-view")
    expect(page).to_have_url(re.compile(f"view={name}"))
    expect(page.get_by_test_id("view").get_by_role("heading").first).to_be_visible()


def test_another_language_is_offered_and_fetched_only_when_chosen(visit):
    pair = "Le chat dort sur le canapé dans la maison.", "Un animal dort dans la maison."
    page = visit()
    requests = []
    page.on("request", lambda request: requests.append(request.url))
    type_pair(page, *pair)
    offer = page.get_by_role("button", name="Switch to French")
    expect(offer).to_be_visible()
    assert requests == []

    offer.click()
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    assert scores(page) == expected_scores(*pair, lang="fr")
    assert requests
    expect(box(page, "T Text")).to_have_attribute("lang", "fr")
    expect(page.get_by_test_id("table")).to_contain_text(load_language("fr").table.id)
    expect(offer).to_have_count(0)


def test_a_language_brings_its_own_example(visit):
    page = visit()
    page.get_by_label("Language").select_option("pt")
    example = load_language("pt").description["examples"][0]
    expect(box(page, "T Text")).to_have_value(example["text"])


@pytest.mark.parametrize("width", [360, 1280])
def test_it_fits_and_is_accessible(visit, check_accessibility, width):
    page = visit(t="No zzyzxq " + "x" * 80 + " bit the man.", h="A zzyzxq bit the man.")
    page.set_viewport_size({"width": width, "height": 800})
    assert page.evaluate("document.documentElement.scrollWidth") <= width
    check_accessibility(page)


def test_an_example_is_painted_before_python_and_early_typing_is_kept(new_visitor):
    visitor = new_visitor()
    held = []
    visitor.context.route(lambda url: url.split("#")[0] != visitor.url, lambda route: held.append(route))
    page = visitor.open(ready=False)
    example = site_data()["scored"][0]
    assert scores(page) == expected_scores(example["text"], example["hypothesis"])
    expect(page.get_by_role("progressbar")).to_be_visible()

    box(page, "T Text").fill("A poodle barked.")
    expect(page.get_by_test_id("no-verdict")).to_contain_text("as soon as loading ends")
    expect(page.locator("html")).to_have_attribute("data-state", "loading")
    visitor.context.unroute_all()
    expect(page.locator("html")).to_have_attribute("data-state", "ready")
    assert scores(page) == expected_scores("A poodle barked.", example["hypothesis"])
