"""The fixtures of tests that use Chromium."""

import os
from contextlib import ExitStack, closing

import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.browser.chromium import FLAGS, find_chromium
from tests.browser.line import Line
from tests.browser.table import Table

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


@pytest.fixture(params=[(1366, 768), (320, 568)], ids=["desktop", "phone"])
def size(request):
    return request.param


@pytest.fixture
def language():
    """A module overrides this by parametrizing it."""
    return "en"


@pytest.fixture
def visit(live_server, browser, language):
    """Opens browsers. The test fails if one logs an error or asks another host for anything."""
    problems = []

    def note_error(message):
        # Chromium and htmx log every failed request, those that tests ask for included.
        refused = "Failed to load" in message.text and "/static/" not in message.location["url"]
        cut_off = message.text.startswith(("htmx:afterRequest", "htmx:sendError", "htmx:timeout"))
        if message.type == "error" and not (refused or cut_off):
            problems.append(f"{message.text} {message.location['url']}")

    def open_browser(width=1366, height=768, url=live_server.url, **options):
        def note_other_host(request):
            if not request.url.startswith(url):
                problems.append(request.url)

        options = {"reduced_motion": "reduce"} | options
        window = {"width": width, "height": height}
        context = contexts.enter_context(
            browser.new_context(base_url=url, viewport=window, **options)
        )
        context.set_default_timeout(_PATIENCE_MS)
        context.on("console", note_error)
        context.on("weberror", lambda error: problems.append(error.error))
        context.on("requestfailed", note_other_host)
        context.add_cookies(
            [{"name": settings.LANGUAGE_COOKIE_NAME, "value": language, "url": url}]
        )
        return Table(context.new_page(), language)

    with ExitStack() as contexts:
        yield open_browser
    assert problems == []


@pytest.fixture
def line(live_server):
    with closing(Line(live_server.url)) as line:
        yield line


@pytest.fixture
def table(visit):
    return visit().start()


@pytest.fixture
def far_table(line, visit):
    """A game across the line, whose guesses wait for `line.release`."""
    line.hold("/guesses/")
    return visit(url=line.url).start()


@pytest.fixture
def phone(visit):
    return visit(320, 568, has_touch=True, is_mobile=True)
