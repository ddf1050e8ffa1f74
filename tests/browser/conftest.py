"""The built site under a sub-path, and pages that must keep a silent console and stay on their host."""

import re
from contextlib import ExitStack, contextmanager
from urllib.parse import quote, urlencode

import pytest
from playwright.sync_api import expect, sync_playwright

from tasks.browser import launch_chromium
from tasks.folders import WEB
from tasks.host import Host
from tasks.site.edition import Edition
from tasks.site.writing import write_hosted

PATIENCE_MS = 120_000
expect.set_options(timeout=PATIENCE_MS / 2)


class Visitor:
    """One browser profile, and everything that it should not have done."""

    def __init__(self, context, url):
        self.context, self.url = context, url
        self.complaints, self.foreign_requests = [], []
        context.set_default_timeout(PATIENCE_MS)
        context.on("console", lambda message: self.complaints.append(message.text))
        context.on("weberror", lambda event: self.complaints.append(str(event.error)))
        context.on("request", self._note)
        self.page = context.new_page()

    def _note(self, request):
        if not request.url.startswith(("http://127.0.0.1:", "blob:", "data:", "file:")):
            self.foreign_requests.append(request.url)

    def open(self, path="", *, ready=True, **fragment):
        """Go to `path#fragment`; a page that is already there only changes its fragment."""
        self.page.goto(f"{self.url}{path}#{urlencode(fragment, quote_via=quote)}")
        if ready:
            self.page.locator("html[data-state=ready]").wait_for(state="attached")  # `expect` polls slowly
        return self.page

    def forgive_failed_requests(self):
        """The browser itself logs each one."""
        logged = re.compile("Failed to load resource|Access to fetch|Fetch API cannot load")
        self.complaints = [line for line in self.complaints if not logged.match(line)]

    def check(self):
        found = self.complaints + self.foreign_requests
        self.complaints, self.foreign_requests = [], []
        assert found == [], "the console must be silent, and no request may go to another host"


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The folder of the built site."""
    folder = tmp_path_factory.mktemp("site")
    write_hosted(Edition.whole(), folder)
    return folder


@pytest.fixture(scope="session")
def host(site):
    with Host({"/course/broadly/": site}) as host:
        yield host


@pytest.fixture
def hosted(site):
    """`hosted(tamper, folders)`: a host of this test's own."""
    with ExitStack() as stack:
        yield lambda tamper=None, folders=None: stack.enter_context(Host(folders or {"/a/b/": site}, tamper))


@pytest.fixture
def open_host(hosted):
    """`open_host()`: a host that lets any origin read its files, as GitHub Pages does."""
    return lambda: hosted(lambda reply: reply.headers.update({"Access-Control-Allow-Origin": "*"}))


@pytest.fixture
def course_page(hosted, tmp_path):
    """The address of a page on another origin that holds this HTML."""

    def publish(body):
        (tmp_path / "index.html").write_text(f'<!doctype html><link rel="icon" href="data:,">{body}')
        return hosted(folders={"/": tmp_path}).url

    return publish


@pytest.fixture(scope="session")
def single_file(site):
    return site / "broadly-en.html"


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        yield browser


@contextmanager
def visiting(browser, url, **options):
    with browser.new_context(**options) as context:
        visitor = Visitor(context, url)
        yield visitor
        visitor.check()


@pytest.fixture
def new_visitor(browser, host):
    """`new_visitor(url=, **context options)`: an empty profile, for which Python starts afresh."""
    with ExitStack() as stack:
        yield lambda url=host.url, **options: stack.enter_context(visiting(browser, url, **options))


@pytest.fixture(scope="module")
def module_visitor(browser, host):
    with visiting(browser, host.url, permissions=["clipboard-read", "clipboard-write"]) as visitor:
        yield visitor


@pytest.fixture
def visit(module_visitor):
    """`visit(t=…, h=…, view=…)` gives the ready page. A file's tests share it, so Python starts once."""
    module_visitor.page.set_viewport_size({"width": 1280, "height": 900})
    yield module_visitor.open
    module_visitor.check()


@pytest.fixture(scope="session")
def check_accessibility():
    """`check_accessibility(page)` demands no axe violation, in light and in dark."""
    axe = (WEB / "node_modules/axe-core/axe.min.js").read_text(encoding="utf-8")
    run = """async (only) => {
        for (const change of document.getAnimations()) if (change instanceof CSSTransition) change.finish();
        const { violations } = await axe.run({ preload: false, resultTypes: ["violations"], ...only });
        return violations.flatMap(v => v.nodes.map(n => `${v.id}: ${n.target}: ${n.failureSummary}`));
    }"""

    def check(page):
        if page.evaluate("typeof axe") == "undefined":
            page.evaluate(axe)
        # Only colours differ in the dark.
        for scheme, only in ("dark", {"runOnly": ["color-contrast", "link-in-text-block"]}), ("light", {}):
            page.emulate_media(color_scheme=scheme)
            assert page.evaluate(run, only) == [], f"in {scheme}"

    return check
