"""A page of the site in a real browser, in the words of the game."""

import re
import time
from itertools import chain, count

from axe_playwright_python.sync_playwright import Axe
from django.utils.translation import gettext, override, pgettext
from playwright.sync_api import expect

from tests.helpers import PASSWORD, game_at, with_secret

_CONTEXTS = {"Guess": "button", "Delete": "tool", "red": "color", "orange": "color"}
_AXE_TAGS = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"]
# A theme changes only colors, and only these rules read any.
_AXE_RULES_OF_COLOR = ["color-contrast", "link-in-text-block"]
_AXE = Axe().axe_script
_RUN_AXE = """async (runOnly) => {
    const { violations } = await axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.flatMap(({ id, nodes }) => nodes.map((node) => [id, node.html]));
}"""


def center(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


class Table:
    def __init__(self, page, language="en"):
        self.page, self.language = page, language
        self.type = page.keyboard.type
        self.rows = page.locator("[data-code]")
        self.holes = page.locator(".hole")
        self.notice = page.locator("#notice")
        self.result = page.locator("#result")

    def start(self, secret="1234", **rules):
        """Open a new game. It is started by a plain request, which saves loading a page."""
        requests = self.page.request
        requests.get("/accounts/login/")
        token = next(c["value"] for c in self.page.context.cookies() if c["name"] == "csrftoken")
        answer = requests.post(
            "/games/", form=rules, headers={"X-CSRFToken": token}, max_redirects=0
        )
        self.game = with_secret(game_at(answer.headers["location"]), secret)
        self.page.goto(self.game.get_absolute_url())
        return self

    def start_match(self, query):
        """Go to the page on which its first code is set."""
        self.page.goto(f"/matches/?{query}")
        self.follow("Start the match")
        self.page.wait_for_load_state()

    def new_tab(self, url=None):
        tab = Table(self.page.context.new_page(), self.language)
        tab.page.goto(url or self.page.url)
        return tab

    def words(self, message, **values):
        """The English message in this page's language."""
        with override(self.language):
            context = _CONTEXTS.get(message)
            translated = pgettext(context, message) if context else gettext(message)
        return translated % values if values else translated

    def button(self, name, **values):
        return self.page.get_by_role("button", name=self.words(name, **values), exact=True)

    def link(self, name):
        return self.page.get_by_role("main").get_by_role("link", name=name, exact=True)

    def expect_notice(self, message):
        """Values are not compared, only the longest run of words between them."""
        parts = re.split(r"%\(\w+\)s", self.words(message))
        expect(self.notice).to_contain_text(max(parts, key=len).strip())

    def follow(self, name):
        """Press a button or link that loads a page."""
        target = self.button(name).or_(self.link(name))
        with self.page.expect_navigation():
            target.click()

    def double_tap(self, locator, then=None):
        """Tap twice at one spot, the second time once `then` is there. The clock stands still."""
        self.page.clock.set_fixed_time(time.time())
        locator.scroll_into_view_if_needed()
        spot = center(locator)
        self.page.touchscreen.tap(*spot)
        if then:
            expect(then).to_be_visible()
            self.page.wait_for_load_state()
        self.page.touchscreen.tap(*spot)
        self.take_a_look()

    def take_a_look(self):
        """Let a few seconds pass, so that the next tap is no longer the second of a pair."""
        self.page.clock.set_system_time(time.time() + 5)

    def take_first_hint(self):
        self.button("Hint").click()
        self.button("Show the hint").click()

    def color(self, key):
        return self.page.locator(f".palette [data-key='{key}']")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def guess(self, *codes):
        for code in codes:
            played = self.rows.count()
            self.type(f"{code}\n")
            expect(self.rows).to_have_count(played + 1)

    def expect_row(self, keys):
        expect(self.holes).to_have_text([key.strip("_") for key in keys])

    def sign_up(self, name):
        self.page.goto("/accounts/signup/")
        self.page.get_by_label("Username").fill(name)
        self.page.get_by_label("Password", exact=True).fill(PASSWORD)
        self.page.get_by_label("Password again").fill(PASSWORD)
        self.follow("Sign up")

    def finger(self, source, target=None, rest_ms=0):
        """Touch the source, rest, move to the target (a locator or a point), and let go."""
        session = self.page.context.new_cdp_session(self.page)

        # Stamped with the gesture's own times, so that a slow machine cannot make a swipe a rest.
        moments = chain([start := time.time()], count(start + rest_ms / 1000 + 0.016, 0.016))

        def touch(kind, *points):
            event = {"type": kind, "touchPoints": [{"x": x, "y": y} for x, y in points]}
            session.send("Input.dispatchTouchEvent", event | {"timestamp": next(moments)})

        x, y = center(source)
        touch("touchStart", (x, y))
        self.page.wait_for_timeout(rest_ms)
        if target:
            to_x, to_y = target if isinstance(target, tuple) else center(target)
            for step in range(1, 9):
                touch("touchMove", (x + (to_x - x) * step / 8, y + (to_y - y) * step / 8))
        touch("touchEnd")

    def overflow(self):
        """How far the page can scroll: sideways, and down."""
        size = self.page.viewport_size
        width, height = self.page.evaluate(
            "() => [document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
        )
        return width - size["width"], height - size["height"]

    def assert_sound(self):
        """No accessibility violation in either theme, and no sideways scroll."""
        where = self.page.url, self.page.viewport_size
        if not self.page.evaluate("() => 'axe' in window"):
            self.page.evaluate(_AXE)
        for theme, rules in [("light", _AXE_TAGS), ("dark", _AXE_RULES_OF_COLOR)]:
            self.page.emulate_media(color_scheme=theme)
            assert self.page.evaluate(_RUN_AXE, rules) == [], (*where, theme)
        assert self.overflow()[0] <= 0, where

    def set_code(self, code):
        expect(self.button("Set the code")).to_be_visible()
        self.page.wait_for_load_state()
        with self.page.expect_navigation():
            self.type(f"{code}\n")
