import pytest
from django.conf import settings
from playwright.sync_api import expect

from tests.gatherings.host import Host
from tests.languages.catalogs import LANGUAGES
from tests.languages.typed import IN_ANY_LANGUAGE, TYPED
from tests.lessons.helpers import MISSED_TWICE

pytestmark = pytest.mark.thorough

_SPILLING = """() => [...document.querySelectorAll(":is(a, p, h1, h2, dt, span, button)")]
    .filter((each) => each.checkVisibility() && getComputedStyle(each).clipPath === "none")
    .filter((each) => each.clientWidth > 0)
    .filter((each) => each.scrollWidth > each.clientWidth + 2 && !each.querySelector(".marks"))
    .map((each) => each.textContent.trim())
    .filter(Boolean)"""


def in_language(table, language, live_server, visitor=None):
    cookies = {settings.LANGUAGE_COOKIE_NAME: language}
    cookies |= (
        {name: each.value for name, each in visitor.client.cookies.items()} if visitor else {}
    )
    table.page.context.add_cookies(
        [{"name": name, "value": value, "url": live_server.url} for name, value in cookies.items()]
    )
    return table


@pytest.mark.parametrize("language", LANGUAGES)
def test_nothing_is_cut_off_and_typed_names_show_in_the_holes(visit, live_server, guest, language):
    won, running = guest.play(*MISSED_TWICE, secret="4153"), guest.play("1122")
    host = Host(guest)
    pupil, game = host.join("Bob")
    pupil.solve(game, 10)
    host.do("reveal")
    table = in_language(visit(), language, live_server, guest)
    pages = ["/accounts/record/", f"{host.link}screen/", f"{won.get_absolute_url()}review/"]
    for path in [*pages, won.get_absolute_url(), running.get_absolute_url()]:
        table.page.goto(path)
        for width in (360, 900):
            table.page.set_viewport_size({"width": width, "height": 640})
            assert table.overflow()[0] <= 0, (path, width)
            assert table.page.evaluate(_SPILLING) == [], (path, width)
    for typed, keys in (TYPED[language] | IN_ANY_LANGUAGE).items():
        table.page.locator("#code").fill(typed)
        table.expect_row(keys)


def test_a_code_runs_left_to_right_on_an_arabic_page(visit, live_server):
    table = in_language(visit(360, 640), "ar", live_server).start("6666")
    table.guess("1234")
    for pegs in (table.rows.locator(".code i"), table.holes, table.page.locator(".palette .peg")):
        places = [peg.bounding_box()["x"] for peg in pegs.all()]
        assert places == sorted(set(places))
    expect(table.rows.locator("p")).to_contain_text("أحمر، أصفر، أخضر، أزرق")
    assert table.page.locator(".brand").bounding_box()["x"] > 180
    table.assert_sound()


def test_switching_keeps_the_game_and_the_row_and_the_scripts_follow(visit):
    table = visit(360, 640).start()
    table.guess("1122")
    table.type("34")
    address = table.page.url
    table.button("Menu").click()
    table.button("Language").click()
    table.assert_sound()
    table.follow("Deutsch")
    assert table.page.url == address
    table.expect_row("34__")
    table.type("g\n")
    expect(table.notice).to_contain_text("„G“ kann Gelb oder Grün sein")
    expect(table.rows).to_have_count(1)


def test_a_page_keeps_its_language_when_another_tab_switches(visit, live_server):
    table = in_language(visit(), "zh-hans", live_server).start("6666")
    in_language(table, "ar", live_server)
    table.page.locator("#code").fill("红黄绿蓝")
    table.guess("")
    expect(table.rows.locator("p")).to_contain_text("红色")


@pytest.mark.parametrize("language", LANGUAGES)
def test_fill_follows_the_rules_in_every_language(table):
    table.type("12f")
    table.expect_row("1222")
    table.start(repeats="no").type("12f")
    table.expect_notice("This game allows no repeats.")


@pytest.mark.parametrize("language", ["ar"])
def test_arabic_names_that_start_on_a_tools_key_are_still_colors(table):
    keys = {"ا": "KeyH", "ب": "KeyF"}
    for letter in "احمر برتقالي اخضر بنفسجي":
        event = {"key": letter, "code": keys.get(letter, ""), "cancelable": True}
        table.page.locator("body").dispatch_event("keydown", event)
    table.expect_row("1536")
    expect(table.page.locator(".held")).to_have_count(0)
