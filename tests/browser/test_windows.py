"""A window that is used again must carry nothing over, and still report problems."""

import pytest

from tests.browser.windows import Windows

SIZE = {"width": 800, "height": 600}
STATE = """() => [localStorage.length, sessionStorage.length, history.length, document.referrer,
    innerWidth, matchMedia("(prefers-color-scheme: dark)").matches]"""


@pytest.fixture
def pool(browser, live_server):
    pool = Windows(browser, [live_server.url], 30_000)
    yield pool
    pool.take_back(reuse=False)


def test_a_used_window_is_as_new(pool, live_server):
    page = pool.open(live_server.url, SIZE)
    page.goto("/how-to-play/")
    new = page.evaluate(STATE)
    page.goto("/")
    page.evaluate("() => { localStorage.a = sessionStorage.a = 1; console.error('wrong'); }")
    tab = page.context.new_page()
    page.emulate_media(color_scheme="dark")
    page.set_viewport_size({"width": 400, "height": 400})
    assert pool.take_back(reuse=True) == ["wrong"]
    assert pool.open(live_server.url, SIZE) is page
    assert page.context.cookies() == []
    assert tab.is_closed()
    page.goto("/how-to-play/")
    assert page.evaluate(STATE) == new
    page.evaluate("() => console.error('again')")
    assert pool.take_back(reuse=False) == ["again"]


def test_a_request_to_another_host_is_a_problem(pool, live_server):
    page = pool.open(live_server.url, SIZE)
    # Chromium would send this name to the test's own server.
    elsewhere = live_server.url.replace("localhost", "elsewhere.localhost") + "/"
    page.set_content(f'<img src="{elsewhere}">')
    assert pool.take_back(reuse=False) == [elsewhere]


def test_a_new_tab_looks_as_this_test_asked(pool, live_server):
    page = pool.open(live_server.url, {"width": 320, "height": 568}, color_scheme="dark")
    page.goto("/how-to-play/")
    pool.take_back(reuse=True)
    assert pool.open(live_server.url, SIZE) is page
    tab = page.context.new_page()
    tab.goto("/how-to-play/")
    *_, width, is_dark = tab.evaluate(STATE)
    assert (width, is_dark) == (SIZE["width"], False)


def test_a_window_with_a_lasting_change_is_closed(pool, live_server):
    page = pool.open(live_server.url, SIZE)
    page.goto("/how-to-play/")
    page.clock.set_fixed_time(0)
    pool.take_back(reuse=True)
    assert page.is_closed()


def test_the_line_can_hold_a_file_that_was_cached(visit, line):
    page = visit(url=line.url).page
    page.goto("/how-to-play/")
    line.hold("/site.js")
    page.goto("/", wait_until="commit")
    line.release()
    page.wait_for_load_state()
