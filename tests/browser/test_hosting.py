"""Hosts, networks and browsers that misbehave. The page works, or names the cause and offers a retry."""

import gzip
import re
import threading

import pytest
from playwright.sync_api import expect

import broadly
from tasks.folders import WEB

PAIR = {"t": "A spaniel barked at the moon", "h": "A dog barked"}
LINK = "#t=A%20spaniel%20barked%20at%20the%20moon&h=A%20dog%20barked"
LARGE = 200_000


def expect_state(page, state):
    expect(page.locator("html")).to_have_attribute("data-state", state, timeout=120_000)


def expect_scored(page):
    expect_state(page, "ready")
    expect(page.get_by_test_id("answer")).to_have_attribute("data-relation", "h_more_general")
    expect(page.get_by_role("textbox").first).to_have_value(PAIR["t"])


def expect_failure(page, cause):
    expect_state(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text(cause)
    expect(page.get_by_role("button", name="Try again")).to_be_visible()
    expect(page.get_by_role("textbox").first).to_have_value(PAIR["t"])


def try_again(page):
    page.get_by_role("button", name="Try again").click()


def open_view(page):
    page.evaluate("location.hash += '&view=corpus'")
    return page.get_by_test_id("view")


def expect_view(view):
    expect(view.get_by_role("textbox").first).to_be_visible()


def allow_any_origin(reply):
    reply.headers["Access-Control-Allow-Origin"] = "*"


def test_a_sandboxed_frame_names_the_missing_cors_header_and_works_with_it(hosted, course_page, new_visitor):
    host = hosted()
    visitor = new_visitor(course_page(f'<iframe sandbox="allow-scripts" src="{host.url}{LINK}"></iframe>'))
    frame = visitor.open(ready=False).frame_locator("iframe")
    expect_failure(frame, "CORS")
    visitor.forgive_failed_requests()

    host.tamper = allow_any_origin
    try_again(frame)
    expect_scored(frame)
    storage = "() => { try { return typeof localStorage } catch (error) { return error.name } }"
    assert frame.locator("html").evaluate(storage) == "SecurityError"


def test_a_host_that_calls_all_plain_text_gzips_binaries_and_allows_no_data_scripts(hosted, new_visitor):
    policy = "script-src 'unsafe-inline' 'wasm-unsafe-eval' blob:; worker-src 'self' data:"

    def misbehave(reply):
        reply.body = gzip.compress(reply.body, 1)  # So the length that it reports is not the file's.
        reply.headers |= {"Content-Encoding": "gzip", "Content-Security-Policy": policy}
        if reply.headers.get("Content-Type") != "text/html":
            reply.headers |= {"Content-Type": "text/plain", "X-Content-Type-Options": "nosniff"}

    visitor = new_visitor(hosted(misbehave).url)
    page = visitor.open(**PAIR)
    expect_scored(page)
    expect_view(open_view(page))
    page.get_by_role("button", name="Save for offline use").click()
    expect(page.get_by_role("alert")).to_contain_text("did not send offline.js as JavaScript")
    visitor.complaints = [line for line in visitor.complaints if "Content Security Policy" not in line]


def test_each_large_download_failing_once(hosted, new_visitor):
    failed = set()

    def fail_once(reply):
        if len(reply.body) < LARGE or "/assets/" not in reply.path or reply.path in failed:
            return
        failed.add(reply.path)
        if len(failed) % 2:
            reply.status = 503
        else:
            reply.chunks = [reply.body[: LARGE // 2]]

    visitor = new_visitor(hosted(fail_once).url)
    expect_scored(visitor.open(**PAIR))
    assert len(failed) >= 5
    visitor.forgive_failed_requests()


def test_a_table_that_never_arrives_whole_is_named_until_the_host_is_mended(hosted, new_visitor):
    faults = {
        "the host answered 500": lambda body: (500, body),
        "incomplete or damaged": lambda body: (200, body[: len(body) // 2]),
        "a web page in its place": lambda _: (200, b"<!doctype html><h1>Blocked by your school</h1>"),
        "Git LFS pointer": lambda _: (200, b"version https://git-lfs.github.com/spec/v1\noid sha256:00\n"),
        "arrived incomplete": lambda body: (200, body[:5000] + bytes(100) + body[5100:]),
    }
    fault = None

    def spoil(reply):
        if fault and "en-table" in reply.path:
            reply.status, reply.body = fault(reply.body)

    visitor = new_visitor(hosted(spoil).url)
    for number, cause in enumerate(faults):
        fault = faults[cause]
        try_again(visitor.page) if number else visitor.open(**PAIR, ready=False)
        expect_failure(visitor.page, re.compile(f"the English table: .*{cause}"))
    fault = None
    try_again(visitor.page)
    expect_scored(visitor.page)
    visitor.forgive_failed_requests()


def test_a_stalled_download_is_given_up(hosted, new_visitor):
    over = threading.Event()

    def trickle(body):
        yield body[:1000]
        over.wait()

    def stall(reply):
        if "python-wasm" in reply.path:
            reply.chunks = trickle(reply.body)

    visitor = new_visitor(hosted(stall).url)
    visitor.context.clock.install()
    page = visitor.open(**PAIR, ready=False)
    expect(page.get_by_role("progressbar")).to_be_visible()
    for _ in range(200):
        if page.locator("html").get_attribute("data-state") == "loading":
            page.clock.fast_forward(5000)
    expect_failure(page, "stalled")
    over.set()


def test_the_hosted_page_opened_from_disk_says_that_it_needs_a_server(site, new_visitor):
    visitor = new_visitor((site / "index.html").as_uri())
    expect_failure(visitor.open(**PAIR, ready=False), "needs a web server")
    visitor.complaints.clear()


@pytest.mark.parametrize("lack", ["delete globalThis.DecompressionStream", "CSS.supports = () => false"])
def test_a_browser_that_is_too_old_is_told_so_and_downloads_nothing(hosted, new_visitor, lack):
    host = hosted()
    visitor = new_visitor(host.url)
    visitor.context.add_init_script(lack)
    page = visitor.open(ready=False)
    expect_state(page, "failed")
    expect(page.get_by_role("alert")).to_contain_text(
        re.compile("too old.*Safari 16.4, Chrome 111 or Firefox")
    )
    expect(page.get_by_test_id("answer")).to_be_visible()
    expect(page.get_by_role("button", name="Share")).to_be_hidden()
    assert len(host.log) == 1


def test_the_source_keeps_to_what_the_oldest_browsers_know():
    """esbuild lowers syntax, but neither these parts of CSS nor built-in functions."""
    too_new = re.compile(
        r"light-dark\([^)]|\(scripting:|@starting-style|@scope|\bpopover\b"
        r"|withResolvers|\.groupBy|fromAsync|AbortSignal\.any|URL\.(canParse|parse)|\.(from|to)Base64"
    )
    sources = [path for path in (WEB / "src").rglob("*") if path.suffix in (".css", ".ts", ".tsx")]
    assert [path for path in sources if too_new.search(path.read_text("utf-8"))] == []


def test_without_webassembly(new_visitor):
    visitor = new_visitor()
    visitor.context.add_init_script("delete globalThis.WebAssembly")
    expect_failure(visitor.open(**PAIR, ready=False), "needs WebAssembly")


@pytest.mark.parametrize("death", ["close()", "throw new Error('out of memory')"])
def test_a_worker_that_dies_is_restarted_and_scores_the_pair(visit, death):
    page = visit(t="Nothing yet", h="Nothing at all")
    oldest = page.workers[0]  # that of AISs, and once it is restarted the model's
    with oldest.expect_event("close"):
        oldest.evaluate(f"setTimeout(() => {{ {death} }}, 500)")
    page.get_by_role("textbox").first.fill(PAIR["t"])
    page.get_by_role("textbox").nth(1).fill(PAIR["h"])
    expect_scored(page)


def test_the_policy_keeps_the_page_and_its_worker_from_other_hosts(hosted, module_visitor):
    elsewhere, visitor = hosted(allow_any_origin), module_visitor
    page = visitor.open(**PAIR)
    reach = """url => new Promise(resolve => {
        const request = Object.assign(new XMLHttpRequest(), { onloadend: () => resolve(request.status) });
        request.open("GET", url);
        request.send();
    })"""
    assert [place.evaluate(reach, elsewhere.url) for place in (page, page.workers[0])] == [0, 0]
    assert elsewhere.log == []
    visitor.complaints = [line for line in visitor.complaints if "Content Security Policy" not in line]


def fetched(host):
    names = [path.split("/")[-1].split(".")[0] for path, _ in host.log if "/assets/" in path]
    kept_for_offline = ("view-", "chunk-", "bold", "broadly", "linalg")
    return sorted(name for name in names if not name.startswith(kept_for_offline))


def test_the_model_waits_for_a_click_under_save_data_and_aiss_works_without_it(hosted, new_visitor):
    def lose_the_model(reply):
        if "/model." in reply.path:
            reply.status, reply.body = 404, b""

    host = hosted(lose_the_model)
    visitor = new_visitor(host.url)
    visitor.context.add_init_script(
        "Object.defineProperty(navigator.connection, 'saveData', { value: true })"
    )
    page = visitor.open(**PAIR)
    python = ["modules", "numpy", "python-layout", "python-memory", "python-script", "python-wasm", "worker"]
    for_aiss = ["en-table", "languages", *python]
    load = page.get_by_role("button", name=re.compile(r"Load the answer \(\d+\.?\d? MB\)"))
    expect(load).to_be_visible()
    assert (fetched(host), len(page.workers)) == (for_aiss, 1)
    load.click()
    expect_failure(page, "the answer’s model: the host answered 404")
    page.get_by_role("textbox").nth(1).fill("A zzyzxq barked")
    aiss = broadly.compare(PAIR["t"], "A zzyzxq barked").aiss
    expect(page.get_by_test_id("aiss")).to_have_attribute("data-t-h", repr(aiss.t_h))
    page.get_by_role("textbox").nth(1).fill(PAIR["h"])
    expect_failure(page, "the answer’s model")
    host.tamper = None
    try_again(page)
    expect_scored(page)
    visitor.forgive_failed_requests()

    assert set(fetched(host)) == {*for_aiss, "en-lexicon", "model"}
    before = fetched(host)
    page.get_by_role("textbox").first.fill("Not all of Zoë’s 3.5 U.S. naïve geese were bitten by two dogs 🐕")
    expect_state(page, "ready")
    assert fetched(host) == before


def test_a_hidden_answer_loads_no_model_and_aiss_does_not_wait_for_a_shown_one(hosted, new_visitor):
    host = hosted()
    visitor = new_visitor(host.url)
    page = visitor.open(**PAIR, embed=1, show="aiss")
    assert (len(page.workers), "model" in fetched(host)) == (1, False)

    held = []
    visitor.context.route("**/assets/model.*", lambda route: held.append(route))
    visitor.open(**PAIR, ready=False)
    expect(page.get_by_role("progressbar", name=re.compile("the answer’s model: .* MB"))).to_be_visible()
    expect(page.get_by_test_id("aiss")).to_contain_text("follows from")
    visitor.context.unroute_all()
    expect_scored(page)
