"""A person and a program that use a running site, through released routes and fields alone."""

from urllib.parse import urlsplit

import requests
from bs4 import BeautifulSoup


def find(response, selector):
    return BeautifulSoup(response.content, "html.parser").select_one(selector)


def find_all(response, selector):
    return BeautifulSoup(response.content, "html.parser").select(selector)


class _Client:
    def __init__(self, url):
        self.url = url
        self.session = requests.Session()
        self.session.trust_env = False

    def send(self, method, path, status, **options):
        response = self.session.request(
            method, self.url + path, allow_redirects=False, timeout=60, **options
        )
        assert response.status_code == status, f"{method} {path} gave {response.status_code}"
        return response


class Person(_Client):
    def __init__(self, url, cookies=None):
        super().__init__(url)
        for name, value in (cookies or {}).items():
            self.session.cookies.set(name, value, domain=urlsplit(url).hostname)

    def get(self, path, status=200):
        return self.send("GET", path, status)

    def submit(self, path, status, **fields):
        csrf = find(self.get("/accounts/login/"), "[name=csrfmiddlewaretoken]")
        return self.send("POST", path, status, data=fields | {csrf["name"]: csrf["value"]})

    def post(self, path, **fields):
        """Send a form that must succeed, and return where it leads."""
        return self.submit(path, 302, **fields).headers["Location"]

    def sign_up(self, username, password, **fields):
        passwords = {"password1": password, "password2": password}
        self.post("/accounts/signup/", username=username, **passwords, **fields)

    def export(self):
        return self.get("/accounts/export/").json()

    def game(self, address):
        return next(game for game in self.export()["games"] if game["id"] in address)

    def guess(self, address, number, code):
        self.post(f"{address}guesses/", number=number, code=code)

    def let_computer_guess(self, address, number):
        self.post(f"{address}computer-guesses/", number=number)

    def answers(self):
        page = self.get("/accounts/record/")
        totals = {name: int(find(page, f"#{name}").text) for name in ("wins", "losses")}
        return totals | {"export": self.export()}


class Program(_Client):
    def __init__(self, url, token=None):
        super().__init__(url)
        self.token = token or self.call("POST", "players")["token"]
        self.session.headers["Authorization"] = f"Bearer {self.token}"

    def call(self, method, path, body=None):
        return self.send(method, f"/api/v1/{path}", 200, json=body).json()

    def answers(self):
        return {"games": self.call("GET", "games"), "record": self.call("GET", "record")}
