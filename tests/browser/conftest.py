import os
from contextlib import closing
from unittest.mock import patch

import pytest
from django.conf import settings
from django.contrib.staticfiles.handlers import StaticFilesHandler
from playwright.sync_api import expect

from tests.browser.chromium import FLAGS, find_chromium
from tests.browser.line import Line
from tests.browser.table import Table
from tests.browser.windows import Windows

# Playwright keeps an event loop running, which Django takes for async code.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "true"

# Only a failing test waits this long, and a busy machine must not make one.
_PATIENCE_MS = 30_000
expect.set_options(timeout=_PATIENCE_MS)


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    path = find_chromium()
    if not path:
        message = "Chromium was not found: put it on PATH, or set CHROMIUM to its path."
        (pytest.fail if os.environ.get("CI") else pytest.skip)(message)
    return browser_type_launch_args | {"executable_path": path, "args": FLAGS}


@pytest.fixture(scope="session")
def windows(browser, live_server, shared_line):
    serve = StaticFilesHandler.serve

    def serve_for_keeps(handler, request):
        response = serve(handler, request)
        response["Cache-Control"] = "max-age=3600"
        return response

    # Only the live server uses this handler. The real server's headers have tests of their own.
    with patch.object(StaticFilesHandler, "serve", serve_for_keeps):
        windows = Windows(browser, [live_server.url, shared_line.url], _PATIENCE_MS)
        # A cached file would never reach the line.
        shared_line.on_holding_a_file = windows.stop_caching
        yield windows


@pytest.fixture
def language():
    """A module overrides this by parametrizing it."""
    return "en"


@pytest.fixture
def visit(request, windows, live_server, language):
    """Opens browsers. The test fails if one logs an error or asks another host for anything."""

    def open_browser(width=1366, height=768, url=live_server.url, **options):
        options = {"reduced_motion": "reduce"} | options
        page = windows.open(url, {"width": width, "height": height}, **options)
        cookie = {"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": url}
        page.context.add_cookies([cookie])
        return Table(page, language)

    failures = request.session.testsfailed
    yield open_browser
    # A failed test may leave a page hung.
    assert windows.take_back(reuse=request.session.testsfailed == failures) == []


@pytest.fixture
def table(visit):
    return visit().start()


@pytest.fixture(scope="session")
def shared_line(live_server):
    """One address for all tests, so that their windows can be used again."""
    with closing(Line(live_server.url)) as line:
        yield line


@pytest.fixture
def line(shared_line):
    yield shared_line
    shared_line.clear()


@pytest.fixture
def far_table(line, visit):
    """A game across the line, whose guesses wait for `line.release`."""
    line.hold("/guesses/")
    return visit(url=line.url).start()


@pytest.fixture
def phone(visit):
    return visit(320, 568, has_touch=True, is_mobile=True)
