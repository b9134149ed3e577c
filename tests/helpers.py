"""Ways to act as a visitor, and to read what they get."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Barrier

from bs4 import BeautifulSoup
from django.conf import settings
from django.db import connections
from django.http import HttpResponse

from games.models import Game

PASSWORD = "correct-horse-7"
HTMX = {"HX-Request": "true"}
_UUID = r"[0-9a-f-]{36}"


def soup(response):
    if not hasattr(response, "soup"):
        response.soup = BeautifulSoup(response.content, "html.parser")
    return response.soup


def text(response, selector="body"):
    page = soup(response)
    return " ".join((page.select_one(selector) or page).get_text(" ").split())


def link(response, words):
    """The address of the first link that starts with these words."""
    links = soup(response).select("a[href]")
    return next(a["href"] for a in links if " ".join(a.text.split()).startswith(words))


def game_at(url):
    return Game.objects.get(public_id=re.search(f"/games/({_UUID})/", url)[1])


def with_secret(game, secret):
    Game.objects.filter(pk=game.pk).update(secret=secret)
    return Game.objects.get(pk=game.pk)


def reread(game):
    return Game.objects.get(pk=game.pk)


def together(*actions):
    """Run the actions on a thread each, released at the same moment."""
    barrier = Barrier(len(actions))

    def run(action):
        try:
            barrier.wait(timeout=10)
            return action()
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(actions)) as pool:
        return list(pool.map(run, actions))


def session_of(visitor):
    return visitor.client.cookies[settings.SESSION_COOKIE_NAME].value


class Visitor:
    """One browser, through Django's test client."""

    def __init__(self, client):
        self.client = client
        self.post = client.post

    def get(self, *args, **options):
        """Read a streamed answer to its end, as a browser would."""
        response = self.client.get(*args, **options)
        if response.streaming:
            response = HttpResponse(response.getvalue(), headers=response.headers)
            response.json = partial(json.loads, response.content)
        return response

    def start(self, secret="1234", **rules):
        return with_secret(game_at(self.post("/games/", rules).url), secret)

    def open(self, game):
        return self.get(game.get_absolute_url())

    def guess(self, game, code, number=None, htmx=True):
        number = game.guesses.count() + 1 if number is None else number
        return self.post(
            f"{game.get_absolute_url()}guesses/",
            {"number": number, "code": code},
            headers=HTMX if htmx else {},
        )

    def give_up(self, game, htmx=False):
        return self.post(f"{game.get_absolute_url()}give-up/", headers=HTMX if htmx else {})

    def play(self, *codes, secret="1234", **rules):
        game = self.start(secret, **rules)
        for code in codes:
            assert self.guess(game, code).status_code == 200
        return reread(game)

    def win(self, guesses=1, **rules):
        return self.play(*["1111"] * (guesses - 1), "1234", **rules)

    def lose(self):
        game = self.start()
        self.give_up(game)
        return reread(game)

    def sign_up(self, name, **extra):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return self.post("/accounts/signup/", fields | extra)

    def log_in(self, name, password=PASSWORD, **extra):
        return self.post("/accounts/login/", {"username": name, "password": password} | extra)

    def challenge(self, code="1234", **rules):
        return self.post("/challenges/", {"code": code} | rules).url

    def accept(self, link):
        return game_at(self.post(f"{link}accept/").url)

    def daily(self, day=""):
        return game_at(self.post("/daily/", {"date": day}).url)

    def offer_match(self, **fields):
        return self.post("/matches/", fields).url

    def set_code(self, match, leg, code="1234"):
        return self.post(f"{match}codes/", {"leg": leg, "code": code})

    def hand_over(self, code="1234", **fields):
        """The first game of a match at one screen."""
        return game_at(self.set_code(self.offer_match(opponent="screen", **fields), 1, code).url)

    def set_for_computer(self, code="1234", **fields):
        """The first game of a match against the computer."""
        return game_at(self.set_code(self.offer_match(opponent="computer", **fields), 1, code).url)

    def solve(self, game, guesses=1):
        miss = "1111" if game.secret != "1111" else "2222"
        for code in [miss] * (guesses - 1) + [game.secret]:
            assert self.guess(game, code).status_code == 200

    def poll(self, response):
        """Ask what the page's poller would."""
        return self.get(soup(response).select_one("[data-poll]")["hx-get"], headers=HTMX)

    def figures(self, *names):
        """The record leaves out a card whose figures would all be 0."""
        page = soup(self.get("/accounts/record/"))
        return [found.get_text() if (found := page.find(id=name)) else "0" for name in names]

    def figure(self, name):
        return self.figures(name)[0]

    def totals(self):
        return tuple(map(int, self.figures("wins", "losses")))

    def as_maker(self):
        return tuple(self.get("/accounts/export/").json()["record"]["as_maker"].values())

    def form(self, path, action=None):
        """Open a page. Returns a function that sends its form, as often as it is called."""
        form = soup(self.get(path)).select_one(
            f"main form[action='{action}']" if action else "main form"
        )
        hidden = {field["name"]: field["value"] for field in form.select("[type=hidden]")}
        return lambda **fields: self.post(form.get("action", path), hidden | fields)


def source(response):
    """A page without its random ids, any of which may hold a code or a short name by chance."""
    return re.sub(_UUID, "", _without_form_keys(response))


def _without_form_keys(response):
    return re.sub(r'name="(csrfmiddlewaretoken|idempotency_key)" value="\w+', "", response.text)


def everything_sent(response):
    headers = {k: v for k, v in response.items() if k not in {"Expires", "Content-Length"}}
    cookies = {name: cookie.value for name, cookie in response.cookies.items()}
    return _without_form_keys(response), headers, cookies
