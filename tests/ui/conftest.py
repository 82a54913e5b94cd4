import shutil
import time
from functools import wraps

import pytest
from playwright.sync_api import Error, Locator, LocatorAssertions, expect, sync_playwright

from harness.pages import QUIET
from harness.serving import ScriptedServer, Server

PATIENCE_MS = 60_000

expect.set_options(timeout=PATIENCE_MS)


def _once_redrawn(method):
    @wraps(method)
    def patient(*arguments, **options):
        for _ in range(PATIENCE_MS // 100):
            try:
                return method(*arguments, **options)
            except (Error, AssertionError) as error:
                if "strict mode violation" not in str(error):
                    raise
                time.sleep(0.1)
        return method(*arguments, **options)

    return patient


@pytest.fixture(scope="session")
def _waiting_out_redraws():
    """While Streamlit redraws, a thing that has moved stands in both places.

    Playwright waits for a missing element, but fails at once on a doubled one.
    """
    actions = ("blur", "check", "click", "evaluate", "fill", "press", "set_input_files")
    checks = [name for name in vars(LocatorAssertions) if name.startswith(("to_", "not_to_"))]
    with pytest.MonkeyPatch.context() as patch:
        for owner, names in ((Locator, actions), (LocatorAssertions, checks)):
            for name in names:
                patch.setattr(owner, name, _once_redrawn(getattr(owner, name)))
        yield


@pytest.fixture(scope="session")
def browser(_waiting_out_redraws):
    """The system's Chromium or Chrome, or else the one from `playwright install chromium`."""
    found = map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))
    with sync_playwright() as playwright:
        path = next(filter(None, found), None)
        browser = playwright.chromium.launch(executable_path=path, args=QUIET)
        yield browser
        browser.close()


@pytest.fixture
def new_page(browser):
    """Opens a page with cookies of its own, as on another device."""
    contexts = []

    def open_page(**options):
        contexts.append(
            browser.new_context(**{"viewport": {"width": 1366, "height": 768}} | options)
        )
        contexts[-1].set_default_timeout(PATIENCE_MS)
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """The scripted classroom, shared by the tests of one file."""
    server = ScriptedServer(tmp_path_factory.mktemp("data"))
    yield server
    server.stop()


@pytest.fixture
def start_server(tmp_path):
    """Starts `command` as the server; with none, a scripted one that takes `seconds` to reply."""
    started = []

    def start(command=None, seconds=0.0, **options):
        data = tmp_path / f"data-{len(started)}"
        started.append(Server(command, **options) if command else ScriptedServer(data, seconds))
        return started[-1]

    yield start
    for server in started:
        server.stop()


@pytest.fixture
def stranger(server):
    """An HTTP client that has neither joined nor signed in."""
    with server.client() as client:
        yield client
