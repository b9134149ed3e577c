"""A class, as its host runs it."""

import csv
import io

from django.test import Client

from games.gatherings.models import Gathering
from tests.helpers import Visitor, game_at, soup


class Host:
    def __init__(self, visitor, **fields):
        """Open a lobby. With a `code`, with `random` or with no field, start round 1 too."""
        self.visitor, fields = visitor, fields or {"random": "yes"}
        first_code = {name: fields.pop(name) for name in fields.keys() & {"code", "random"}}
        self.link = visitor.post("/host/", fields).url.removesuffix("screen/")
        self.join_code = Gathering.objects.latest("pk").join_code
        if first_code:
            self.do("next", **first_code)

    @classmethod
    def at(cls, visitor, wall):
        """The host of a gathering that is open already."""
        host = cls.__new__(cls)
        host.visitor, host.link = visitor, wall.removesuffix("screen/")
        return host

    def screen(self):
        return self.visitor.get(f"{self.link}screen/", follow=True)

    def do(self, action, **fields):
        answer = self.visitor.post(f"{self.link}{action}/", fields)
        if action in {"next", "puzzle"} and answer.status_code == 302:
            self.link = answer.url.removesuffix("screen/")
        return answer

    def seats(self):
        return [
            " ".join(li.get_text(" ").split()) for li in soup(self.screen()).select(".seats li")
        ]

    def join(self, name="", visitor=None):
        visitor = visitor or Visitor(Client())
        return visitor, game_at(self._enter(visitor, name).url)

    def seat(self, name="", visitor=None):
        """Join in a round that has no games."""
        visitor = visitor or Visitor(Client())
        assert self._enter(visitor, name).url == f"{self.link}seat/"
        return visitor

    def _enter(self, visitor, name):
        link = visitor.get("/join/", {"code": self.join_code}).url
        return visitor.post(f"{link}accept/", {"name": name, "someone_else": "yes"})

    def ask_for_seat(self, name, visitor=None):
        """Join under a name that is taken, and say that it is one's own."""
        visitor = visitor or Visitor(Client())
        page = soup(visitor.post(f"{self.link}accept/", {"name": name}))
        visitor.post(
            f"{self.link}my-seat/", {"seat": page.select_one("button[name=seat]")["value"]}
        )
        return visitor

    def request_form(self):
        """Open the wall. Returns a function that answers the request for a seat which it shows."""
        asked = soup(self.screen()).select_one("[name=request_id]")["value"]
        return lambda **answer: self.do("players/move", request_id=asked, **answer)

    def move_seat(self, name, visitor=None):
        visitor = self.ask_for_seat(name, visitor)
        self.request_form()(is_granted="yes")
        return visitor

    def device(self, pupil):
        return pupil.get(f"{self.link}seat/", follow=True)

    def game_of(self, pupil):
        return game_at(pupil.get(f"{self.link}seat/").url)

    def answer(self, pupil, code):
        return pupil.post(f"{self.link}seat/", {"code": code}, follow=True)

    def results(self):
        content = self.visitor.get(f"{self.link}results.csv").content
        assert content.startswith(b"\xef\xbb\xbf")
        return list(csv.reader(io.StringIO(content.decode("utf-8-sig"))))

    def players_form(self, name, button):
        """Open the Players page. Returns a function that presses a button beside this name."""
        page = soup(self.visitor.get(f"{self.link}players/"))
        line = page.select_one(f".member:has([name=name][value='{name}'])")
        pressed = line.find("button", string=button)
        parts = [*pressed.find_parent("form").select("input"), pressed]
        fields = {part["name"]: part.get("value", "") for part in parts if part.has_attr("name")}
        return lambda **typed: self.visitor.post(f"{self.link}players/", fields | typed)

    def remove(self, name):
        self.players_form(name, "Remove")()

    def bring_back(self, name):
        self.players_form(name, "Bring back")()

    def totals(self):
        return {line[0]: int(line[3]) for line in self.results()[1:]}
