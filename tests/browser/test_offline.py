"""The saved copy and the user's work, through outages and redeploys."""

import re
import shutil

import pytest
from playwright.sync_api import expect

from tasks.folders import ROOT, WEB

PAIR = {"t": "A spaniel barked at the moon", "h": "A dog barked"}
FRENCH = {"t": "Un moineau chante", "h": "Un oiseau chante", "lang": "fr"}
CORPUS = (ROOT / "tests/oracle/corpus.txt").read_text()


@pytest.fixture(scope="module")
def next_build(site, tmp_path_factory):
    """The same site as another build: every file has a new name."""
    folder = shutil.copytree(site, tmp_path_factory.mktemp("next") / "site")
    (folder / "assets").rename(folder / "newer")
    for page in (folder / "index.html", folder / "lesson.html", folder / "papers.html"):
        moved = page.read_bytes().replace(b'"url":"assets/', b'"url":"newer/')
        page.write_bytes(moved.replace(b'"build":"', b'"build":"2', 1))
    return folder


def kept_files(page):
    """What each cache holds, once the page has been kept for offline use."""
    return page.evaluate("""async () => {
        await navigator.serviceWorker.ready;
        const urls = async (name) => (await (await caches.open(name)).keys()).map(request => request.url)
            .filter((url) => !url.endsWith(".inflated"));  // These come later, and are spare.
        const entries = (await caches.keys()).map(async (name) => [name, await urls(name)]);
        return Object.fromEntries(await Promise.all(entries));
    }""")


def come_back(visitor, path="", **link):
    visitor.page.goto("about:blank")
    return visitor.open(path, **link)


def cut_off(host, visitor):
    host.close()
    visitor.context.new_cdp_session(visitor.page).send("Network.clearBrowserCache")


def save_button(page):
    return page.get_by_role("button", name="Save for offline use")


def expect_ready_for_offline(page):
    expect(page.get_by_test_id("offline")).to_contain_text("Ready for a room with no network")


def test_one_visit_keeps_every_view_and_the_lesson_through_an_outage(hosted, new_visitor):
    host = hosted()
    visitor = new_visitor(host.url)
    kept_files(visitor.open(**PAIR))
    expect(save_button(visitor.page)).to_have_text(re.compile(r"\(\d+\.?\d? MB more\)"))

    def fail(reply):
        reply.status, reply.body = 503, b"<h1>Down</h1>"

    host.tamper = fail
    page = come_back(visitor, **PAIR)
    host.log.clear()
    for name in (path.parent.name for path in WEB.glob("src/views/*/view.json")):
        view = visitor.open(**PAIR, view=name).locator(f"[data-view={name}]")
        expect(view.locator("[class*=stack], .columns").first).to_be_visible()
    assert not [path for path, _ in host.log if re.search("view-|chunk-", path)]

    save_button(page).click()
    expect(page.get_by_test_id("offline").get_by_role("alert")).to_contain_text("the host answered 503")
    expect(visitor.open("lesson.html").get_by_role("heading", level=1)).to_contain_text("How counting words")
    visitor.forgive_failed_requests()


def test_a_saved_language_stays_whole_through_a_broken_redeploy_and_a_good_one(
    hosted, next_build, new_visitor
):
    host = hosted()
    visitor = new_visitor(host.url)
    page = visitor.open(**FRENCH)
    save_button(page).click()
    expect_ready_for_offline(page)
    (saved,) = kept_files(page).values()
    assert not [url for url in saved if "/de-" in url]

    def lose_a_file(reply):
        reply.status = 404 if "fr-space" in reply.path else reply.status

    host.folders["/a/b/"], host.tamper = next_build, lose_a_file
    save_button(come_back(visitor, **FRENCH)).click()
    expect(page.get_by_test_id("offline").get_by_role("alert")).to_contain_text("LSI space")
    (held,) = kept_files(page).values()
    assert set(saved) <= set(held)
    assert '"url":"assets/' in page.evaluate("caches.match('index.html').then((page) => page.text())")

    host.tamper = None
    expect_ready_for_offline(come_back(visitor, **FRENCH))
    (held,) = kept_files(page).values()
    assert set(held) == {url.replace("/assets/", "/newer/") for url in saved}
    visitor.forgive_failed_requests()

    cut_off(host, visitor)
    expect(come_back(visitor, **FRENCH, view="validation").get_by_test_id("validation")).to_be_visible()
    visitor.open(**FRENCH, view="file").get_by_role("button", name="Try the sample").click()
    expect(page.get_by_test_id("file-summary")).to_contain_text("Compared")


def test_two_copies_on_one_origin_a_redeploy_of_one_and_then_no_network(
    hosted, site, next_build, new_visitor
):
    def cache_like_github_pages(reply):
        reply.headers["Cache-Control"] = "max-age=600"

    host = hosted(cache_like_github_pages, {"/": site, "/other/": site})
    visitor = new_visitor(host.url)
    page = visitor.open(**PAIR)
    before = kept_files(page)
    # Until this copy's own worker is active, the HTTP cache would answer with the old page.
    visitor.open("other/", **FRENCH).evaluate("""async () => {
        const active = async () => (await navigator.serviceWorker.getRegistration())?.active;
        const isOwn = (worker) => worker?.state === "activated" && worker.scriptURL.includes("/other/");
        for (let tries = 0; !isOwn(await active()); tries++) {
            if (tries > 1200) throw new Error("the copy got no service worker");
            await new Promise((resume) => setTimeout(resume, 50));
        }
    }""")

    host.folders["/other/"] = next_build
    save_button(come_back(visitor, "other/", **PAIR)).click()
    expect_ready_for_offline(page)
    after = kept_files(page)
    assert after.pop(f"broadly:{host.url}") == before[f"broadly:{host.url}"]
    (kept,) = after.values()
    assert not [url for url in kept if "/assets/" in url]
    assert [url for url in kept if "/newer/fr-table" in url], "a language that was used is carried over"

    cut_off(host, visitor)
    expect(visitor.open(**PAIR, view="corpus").get_by_label("Paste a corpus")).to_be_visible()


def meet_a_redeploy_with_a_table_made(visitor, host, next_build):
    page = visitor.open(**PAIR, view="corpus")
    page.get_by_label("Paste a corpus").fill(CORPUS)
    page.get_by_role("button", name="Build the table").click()
    expect(page.get_by_test_id("own-table")).to_contain_text("16 documents")
    kept_files(page)
    host.folders["/a/b/"] = next_build
    page.get_by_role("button", name="Other methods").click()
    page.get_by_role("radio", name="Answer validation").check()
    return page


def expect_the_table_and_its_corpus(page):
    page.get_by_role("button", name="Your own corpus").click()
    expect(page.get_by_label("Paste a corpus")).to_have_value(CORPUS)
    expect(page.get_by_test_id("own-table")).to_contain_text(
        re.compile("corpus.table is in use.*16 documents")
    )
    expect(page.get_by_role("textbox").first).to_have_value(PAIR["t"])


def test_trying_again_after_a_redeploy_keeps_a_table_and_its_corpus(hosted, next_build, new_visitor):
    host = hosted()
    visitor = new_visitor(host.url)
    page = meet_a_redeploy_with_a_table_made(visitor, host, next_build)
    expect(page.get_by_role("alert")).to_contain_text(re.compile("Broadly was updated.*keeps your work"))
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    expect(page.get_by_test_id("validation")).to_be_visible()
    expect_the_table_and_its_corpus(page)

    expect(come_back(visitor, view="corpus").get_by_label("Paste a corpus")).to_have_value("")
    expect(page.get_by_test_id("table")).to_contain_text("The table: English")
    visitor.forgive_failed_requests()


def test_where_work_cannot_be_stored_trying_again_does_not_reload(hosted, next_build, new_visitor):
    host = hosted()
    visitor = new_visitor(host.url)
    visitor.context.add_init_script("IDBFactory.prototype.open = () => { throw new Error('forbidden') }")
    page = meet_a_redeploy_with_a_table_made(visitor, host, next_build)
    with page.expect_request(re.compile("en-space")):
        expect(page.get_by_role("alert")).to_contain_text("would not keep your work")
        page.get_by_role("button", name="Try again").click()
    expect(page.get_by_role("alert")).to_contain_text("would not keep your work")
    expect_the_table_and_its_corpus(page)
    visitor.forgive_failed_requests()


def test_a_stale_page_from_the_http_cache_reloads_itself(hosted, site, next_build, new_visitor):
    stale = [(site / "index.html").read_bytes()]

    def serve_stale_once(reply):
        reply.body = stale.pop() if stale else reply.body

    visitor = new_visitor(hosted(serve_stale_once, {"/a/": next_build}).url)
    expect(visitor.open(**PAIR).get_by_role("textbox").first).to_have_value(PAIR["t"])
    visitor.forgive_failed_requests()


def test_a_repeat_visit_starts_from_inflated_files_unless_they_are_cut_short(hosted, new_visitor):
    host = hosted()
    visitor = new_visitor(host.url)
    page = visitor.open(**PAIR, show="aiss")
    spoil = """async () => {
        const cache = await caches.open(`broadly:${new URL(".", location)}`);
        const { assets } = JSON.parse(document.getElementById("manifest").textContent);
        const [memory, numpy] = [assets["python-memory"].url, assets.numpy.url];
        for (const url of [memory, numpy])
            while (!(await cache.match(`${url}.inflated`))) await new Promise((go) => setTimeout(go, 100));
        await cache.put(memory, new Response("never read"));
        await cache.put(`${numpy}.inflated`, new Response("cut short"));
    }"""
    page.evaluate(spoil)
    host.log.clear()
    come_back(visitor, **PAIR, show="aiss")
    assert [path for path, _ in host.log if "/assets/" in path] == []


def test_a_full_browser_says_so_and_is_not_called_ready(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script(
        "Cache.prototype.put = async () => { throw new DOMException('', 'QuotaExceededError') }"
    )
    save_button(visitor.open(**PAIR)).click()
    offline = visitor.page.get_by_test_id("offline")
    expect(offline.get_by_role("alert")).to_contain_text("no room")
    expect(offline).to_have_attribute("data-ready", "false")
