"""Seeded walks through a class, checked after each step against a plain count on paper."""

import math
import random
from dataclasses import dataclass, field, replace
from itertools import count

import pytest
from django.test import Client

from accounts.models import User
from games.gatherings.models import Member
from games.models import Game
from tests.gatherings.host import Host
from tests.helpers import PASSWORD, Visitor

SECRET, MISS, NOT_BROKEN = "1234", "1111", 4
NAMES = "Ann", "Ben", "Cas"


@dataclass
class Go:
    """What a seat did in a round before its reveal."""

    guessed_at: tuple = ()
    is_won: bool = False
    finished_at: int | None = None
    elsewhere: int = 0
    """Guesses on a second board."""

    @property
    def rows(self):
        return len(self.guessed_at)

    @property
    def score(self):
        return min(self.rows + self.elsewhere, NOT_BROKEN) if self.is_won else NOT_BROKEN


@dataclass
class Seat:
    name: str
    """The one that it joined with."""
    is_removed: bool = False
    goes: dict = field(default_factory=dict)


def one_of_two(in_hand, other, number):
    """The rule in docs/teaching.md."""
    goes = [(seat, seat.goes.get(number, Go())) for seat in (in_hand, other)]
    results = sorted((pair for pair in goes if pair[1].finished_at), key=lambda p: p[1].finished_at)
    contenders = results or [pair for pair in goes if pair[1].rows] or goes
    counted = ([go for seat, go in contenders if not seat.is_removed] or [contenders[0][1]])[0]
    [second] = [go for _, go in goes if go is not counted]
    end = counted.finished_at or math.inf
    saw_the_code = second.finished_at and second.finished_at < end and not second.is_won
    elsewhere = NOT_BROKEN if saw_the_code else sum(at < end for at in second.guessed_at)
    return replace(counted, elsewhere=elsewhere)


class Walk:
    """Each pupil has a laptop, logged in, and a phone, on which they are a guest at first."""

    def __init__(self, rng):
        self.rng, self.clock = rng, count(1)
        self.host = Host(Visitor(Client()), code=SECRET, rounds=NOT_BROKEN - 1)
        self.round, self.is_open, self.has_ended = 1, True, False
        self.devices, self.names, self.seats = {}, {}, {}
        for name in NAMES:
            laptop, phone = Visitor(Client()), Visitor(Client())
            laptop.client.force_login(User.objects.create_user(name, password=PASSWORD))
            self.names |= {laptop: name, phone: f"{name} by phone"}
            self.devices[name] = phone

    def game_of(self, device):
        """Join, or reopen the current round's game. Returns None if that is refused."""
        name = self.names[device]
        answer = device.post(f"{self.host.link}accept/", {"name": name})
        seat = self.seats.get(name)
        assert (answer.status_code == 409) == (seat.is_removed if seat else self.has_ended)
        if answer.status_code == 409:
            return None
        self.seats.setdefault(name, Seat(name))
        return Game.objects.get(public_id=answer.url.split("/")[2])

    def join(self):
        self.game_of(self.rng.choice(list(self.names)))

    def move(self):
        device = self.rng.choice(list(self.names))
        name, code = self.names[device], self.rng.choice([MISS, MISS, SECRET, None])
        # A removed pupil can still play on a board that is open.
        games = Game.objects.filter(breaker__memberships=self.member(name))
        game = name in self.seats and games.filter(challenge__round__number=self.round).first()
        game = game or self.game_of(device)
        if not game or game.finished:
            return
        assert game.practice == (not self.is_open)
        device.guess(game, code) if code else device.give_up(game)
        if self.is_open:
            go = self.seats[name].goes.setdefault(self.round, Go())
            go.guessed_at += (next(self.clock),) if code else ()
            go.is_won = code == SECRET
            if code != MISS or go.rows == NOT_BROKEN - 1:
                go.finished_at = next(self.clock)

    def member(self, name):
        by = "player__user__username" if name in NAMES else "player__name"
        return Member.objects.filter(**{by: name}).first()

    def remove_or_bring_back(self):
        if self.seats:
            seat = self.rng.choice(list(self.seats.values()))
            self.host.bring_back(seat.name) if seat.is_removed else self.host.remove(seat.name)
            seat.is_removed = not seat.is_removed

    def log_in(self):
        name = self.rng.choice(NAMES)
        phone = self.devices[name]
        phone.log_in(name)
        guest = self.seats.pop(self.names[phone], None) if self.names[phone] != name else None
        self.names[phone] = name
        if guest and (account := self.seats.get(name)):
            goes = {n: one_of_two(guest, account, n) for n in range(1, self.round + 1)}
            kept = guest if account.is_removed and not guest.is_removed else account
            self.seats[name] = Seat(kept.name, kept.is_removed, goes)
        elif guest:
            self.seats[name] = guest

    def reveal(self):
        self.host.do("reveal")
        self.is_open = False

    def next_round(self):
        if not self.has_ended:
            self.host.do("next", code=SECRET)
            self.round, self.is_open = self.round + 1, True

    def end(self):
        self.host.do("end")
        self.is_open, self.has_ended = False, True

    def check(self):
        listed = [seat for seat in self.seats.values() if not seat.is_removed]
        played = sorted({n for seat in listed for n, go in seat.goes.items() if go.rows})
        expected = []
        for seat in listed:
            goes = [seat.goes.get(number, Go()) for number in played]
            expected.append((seat.name, sum(go.score for go in goes)))
        header, *lines = self.host.results()
        assert sorted((line[0], int(line[3])) for line in lines) == sorted(expected)
        assert header[5 : 5 + len(played)] == [f"Round {number}" for number in played]


@pytest.mark.thorough
@pytest.mark.parametrize("seed", range(8))
def test_one_person_has_one_result_whatever_the_order(db, settings, seed):
    settings.RATE_LIMITS = False
    walk = Walk(rng := random.Random(seed))
    weights = {walk.move: 16, walk.join: 3, walk.remove_or_bring_back: 4, walk.log_in: 2}
    weights |= {walk.reveal: 1, walk.next_round: 2}
    for number, step in enumerate(rng.choices(list(weights), list(weights.values()), k=60)):
        if number == 50:
            walk.end()
        step()
        walk.check()
