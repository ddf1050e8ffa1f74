"""The main flow, the sandbox and the single file in a stock Firefox, which Playwright cannot drive."""

import json
import re
import shutil
import subprocess
from http.client import HTTPConnection

import pytest

import broadly

FIREFOX = shutil.which("firefox-esr") or shutil.which("firefox")
GECKODRIVER = shutil.which("geckodriver")
pytestmark = pytest.mark.skipif(not (FIREFOX and GECKODRIVER), reason="needs Firefox and geckodriver on PATH")

LINK = "#t=A%20spaniel%20barked&h=A%20dog%20barked"


class WebDriver:
    """As much of the W3C protocol as these tests use."""

    def __init__(self, port):
        self.port, self.session = port, ""
        wanted = {"moz:firefoxOptions": {"args": ["-headless"]}, "timeouts": {"implicit": 120_000}}
        self.session = "/" + self.send("POST", "", capabilities={"alwaysMatch": wanted})["sessionId"]

    def send(self, method, path, **body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=300)
        connection.request(method, f"/session{self.session}{path}", json.dumps(body))
        response = connection.getresponse()
        value = json.load(response)["value"]
        assert response.status == 200, value
        return value

    def find(self, selector):
        """Waits for the element, and gives its path."""
        (element,) = self.send("POST", "/element", using="css selector", value=selector).values()
        return f"/element/{element}"

    def attribute(self, selector, name):
        return self.send("GET", f"{self.find(selector)}/attribute/{name}")


@pytest.fixture(scope="module")
def firefox():
    command = [GECKODRIVER, "--port=0", "--websocket-port=0", "--log=info"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            driver = WebDriver(int(re.search(r":(\d+)$", server.stdout.readline())[1]))
            yield driver
            driver.send("DELETE", "")
        finally:
            server.terminate()


def check_typing(firefox):
    settled = "html:not([data-state=loading])"
    assert firefox.attribute(settled, "data-state") == "ready"
    firefox.send("POST", f"{firefox.find('textarea')}/value", text=" loudly")
    assert firefox.attribute(settled, "data-state") == "ready"
    typed = firefox.send("GET", f"{firefox.find('textarea')}/property/value")
    assert "loudly" in typed
    expected = broadly.compare(typed, "A dog barked")
    assert float(firefox.attribute("[data-testid=aiss]", "data-t-h")) == pytest.approx(expected.aiss.t_h)
    assert firefox.attribute("[data-testid=answer]", "data-relation") == expected.answer.relation


def test_the_main_flow(firefox, host):
    firefox.send("POST", "/url", url=host.url + LINK)
    check_typing(firefox)


def test_a_sandboxed_frame_from_another_origin(firefox, hosted, course_page):
    host = hosted(lambda reply: reply.headers.update({"Access-Control-Allow-Origin": "*"}))
    frame = f'<iframe sandbox="allow-scripts" width="800" height="600" src="{host.url}{LINK}"></iframe>'
    firefox.send("POST", "/url", url=course_page(frame))
    firefox.send("POST", "/frame", id=0)
    check_typing(firefox)


def test_the_single_file(firefox, single_file):
    firefox.send("POST", "/url", url=single_file.as_uri() + LINK)
    check_typing(firefox)
