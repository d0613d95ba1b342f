import os
import shutil
import threading
from contextlib import ExitStack

import pytest

from multichannel_search.viewer.server import Viewer
from tests.support.running import open_bench
from tests.support.viewing import AGENT, NOTHING, ORACLE, evaluate

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]


@pytest.fixture
def serve():
    """Starts the viewer on the test's home, and gives its address."""
    with ExitStack() as stack:

        def start(dataset=None):
            viewer = stack.enter_context(Viewer(lambda: open_bench(dataset), port=0))
            threading.Thread(target=viewer.serve_forever, args=(0.01,), daemon=True).start()
            stack.callback(viewer.shutdown)
            return viewer.url

        yield start


@pytest.fixture(scope="module")
def browser():
    """While Playwright is open it runs an event loop, so `asyncio.run` needs another thread."""
    if not (chromium := shutil.which("chromium")):
        give_up = pytest.fail if os.environ.get("CI") == "true" else pytest.skip
        give_up("chromium is not on PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET)


@pytest.fixture
def page(browser):
    """Any error on the console fails the test. `page.requested` lists the addresses asked for."""
    with browser.new_context() as context:
        page = context.new_page()
        page.problems, page.requested = [], []
        page.on(
            "console", lambda m: m.type in ("error", "warning") and page.problems.append(m.text)
        )
        page.on("pageerror", lambda error: page.problems.append(str(error)))
        page.on("request", lambda request: page.requested.append(request.url))
        yield page
        assert page.problems == []


@pytest.fixture
def results(dataset, provider):
    """The agent's rewards by project are 1, 0.5, 0, 1, 0.5, 0."""
    return evaluate(dataset, models=[AGENT, ORACLE, NOTHING], judge="rules")
