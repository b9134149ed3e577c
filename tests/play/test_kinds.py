"""What each seat is shown and allowed, and what is counted, for every kind of game and status."""

import re
from pathlib import Path

import pytest
from django.db import transaction
from django.test import Client

from games.engine import Feedback
from games.models import Game, Guess
from games.models.kinds import Kind
from tests.gatherings.host import Host
from tests.helpers import Visitor, game_at, reread, soup, text, with_secret

TABLE = Path(__file__).with_name("kinds.txt")
COLUMNS = ["kind", "seat", "status", "heading", "outcome", "next", "hint", "history", "counted"]


def solo(breaker, maker):
    return breaker.start()


def devious(breaker, maker):
    return breaker.start(devious="yes")


def hand_over(breaker, maker):
    return breaker.hand_over()


def guided(breaker, maker):
    return breaker.start(guided="yes")


def guided_hand_over(breaker, maker):
    return breaker.hand_over(guided="yes")


def computer(breaker, maker):
    return maker.set_for_computer(level="casual")


def challenge(breaker, maker):
    return breaker.accept(maker.challenge())


def daily(breaker, maker):
    return with_secret(breaker.daily(), "1234")


def late_daily(breaker, maker):
    return with_secret(breaker.daily("2027-03-01"), "1234")


def class_round(breaker, maker):
    return Host(maker, code="1234").join(visitor=breaker)[1]


def drawn_round(breaker, maker):
    return with_secret(Host(maker).join(visitor=breaker)[1], "1234")


def revealed_round(breaker, maker):
    host = Host(maker, code="1234")
    _, game = host.join(visitor=breaker)
    host.do("reveal")
    return game


def match(breaker, maker):
    breaker.post(f"{(link := maker.offer_match())}accept/")
    return game_at(maker.set_code(link, 1).url)


def resigned_match(breaker, maker):
    game = match(breaker, maker)
    maker.post(f"{game.match.get_absolute_url()}resign/")
    return game


def second_daily(breaker, maker):
    maker.give_up(maker.daily())
    game = daily(breaker, maker)
    breaker.guess(game, "1111")
    breaker.log_in("ada")
    game.guesses.all().delete()
    return game


KINDS = {
    solo: ["breaker"],
    devious: ["breaker"],
    hand_over: ["breaker"],
    guided: ["breaker"],
    guided_hand_over: ["breaker"],
    computer: ["maker"],
    challenge: ["breaker", "maker"],
    daily: ["breaker"],
    late_daily: ["breaker"],
    class_round: ["breaker", "maker"],
    drawn_round: ["breaker"],
    revealed_round: ["breaker"],
    match: ["breaker", "maker"],
    resigned_match: ["breaker", "maker"],
    second_daily: ["breaker"],
}


def end(game, status):
    """Stored directly, since the computer cannot be told what to guess."""
    codes = {"won": ["1111", "1234"], "lost": ["1111"] * 10}.get(status, ["1111"])
    for number, code in enumerate(codes, start=1):
        marks = Feedback(4, 0) if code == "1234" else Feedback(1, 0)
        Guess.objects.create(game=game, number=number, code=code, **marks._asdict())
    if status != "playing":
        Game.objects.filter(pk=game.pk).update(status=status, finished=game.created)


def counts(visitor):
    record = visitor.get("/accounts/export/").json()["record"]
    parts = {"": record, "maker ": record["as_maker"], "daily ": record["dailies"]}
    return {name + key: part[key] for name, part in parts.items() for key in ("wins", "losses")}


def seen(visitor, game, counts_before):
    page = visitor.open(game)
    again = soup(page).select_one("#again")
    path = again and re.match(r"/([\w-]+/)?", again["href"])[0]
    has_button = bool(soup(page).select("#ask-hint"))
    with transaction.atomic():
        hint = visitor.post(f"{game.get_absolute_url()}hint/").status_code
        transaction.set_rollback(True)
    assert has_button == (hint == 200)
    line = soup(visitor.get("/accounts/record/")).select_one(
        f"a[href='{game.get_absolute_url()}'], #history a[href^='/challenges/']"
    )
    line.time.decompose()
    for week in soup(page).select(".week"):
        week.decompose()
    return [
        text(page, "#heading"),
        text(page, "#result") if again else "-",
        f"{next(again.stripped_strings)}: {path}" if again else "-",
        str(hint),
        " ".join(" ".join(each.text for each in line.select(".what, .badge")).split()),
        ", ".join(name for name, n in counts(visitor).items() if n > counts_before[name]) or "-",
    ]


@pytest.mark.parametrize("start", KINDS)
def test_the_table(start, guest, member, time_machine):
    time_machine.move_to("2027-03-10T12:00Z")
    game, seats, rows = start(guest, member), {"breaker": guest, "maker": member}, []
    for seat in KINDS[start]:
        before = counts(seats[seat])
        for status in ("playing", "won", "lost", "gave_up"):
            with transaction.atomic():
                end(game, status)
                cells = [start.__name__, seat, status, *seen(seats[seat], game, before)]
                rows.append(re.sub(r"Guest \d+", "Guest", " | ".join(cells)))
                transaction.set_rollback(True)
    header, *lines = TABLE.read_text("utf-8").splitlines()
    assert header == " | ".join(COLUMNS)
    assert rows == [line for line in lines if line.startswith(f"{start.__name__} |")]


def test_the_table_has_every_kind(member, time_machine):
    time_machine.move_to("2027-03-10T12:00Z")
    kinds = set()
    for start in KINDS:
        with transaction.atomic():
            kinds.add(reread(start(Visitor(Client()), member)).kind)
            transaction.set_rollback(True)
    assert kinds == set(Kind)
