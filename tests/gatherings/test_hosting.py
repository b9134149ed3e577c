"""A class or a party: joining, the projector, rounds and results."""

import re
from dataclasses import replace
from datetime import timedelta
from functools import partial

import pytest
from django.core.management import call_command
from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from games.challenges.models import Challenge
from games.gatherings.models import Gathering, Member
from games.gatherings.services.members import join_gathering
from games.gatherings.services.rounds import start_code_round
from games.models import Game
from games.players.guests import create_guest
from games.players.merging import merge_guest
from games.players.models import Player
from games.web import rate_limits
from tests.gatherings.host import Host
from tests.helpers import (
    PASSWORD,
    Visitor,
    everything_sent,
    game_at,
    link,
    reread,
    soup,
    text,
    together,
)


def current_game(visitor, game):
    return game_at(visitor.get(game.get_absolute_url()).url)


@pytest.mark.parametrize(
    "retype",
    [str.lower, " {} ".format, "-".join, lambda code: "".join(chr(ord(c) + 0xFEE0) for c in code)],
)
def test_a_join_code_as_people_type_it(host, guest, retype):
    assert re.fullmatch("[^01258BGILOQSUVZ]{6}", host.join_code)
    assert guest.get("/join/", {"code": retype(host.join_code)}).url == host.link
    assert Player.objects.count() == 1


def test_a_join_code_stops_after_a_day_or_at_the_end(host, guest, time_machine):
    old = host.join_code
    time_machine.move_to(timezone.now() + timedelta(days=1, minutes=1))
    assert "stopped working" in text(guest.get("/join/", {"code": old}))
    host.do("join-code")
    new = text(host.screen(), "#join-code")
    assert [guest.get("/join/", {"code": each}).status_code for each in (old, new)] == [422, 302]
    host.do("end")
    assert "stopped working" in text(guest.get("/join/", {"code": new}))
    assert "has ended" in text(guest.post(f"{host.link}accept/"))
    assert host.do("next", random="yes").status_code == 409
    assert Game.objects.count() == 0


def test_only_wrong_join_codes_are_limited(host, guest, monkeypatch):
    monkeypatch.setattr(
        rate_limits, "WRONG_JOIN_CODES", replace(rate_limits.WRONG_JOIN_CODES, most=2)
    )
    tries = [host.join_code] * 3 + ["ABC", "AAAAAA", "AAAAAB", "AAAAAC", host.join_code]
    statuses = [guest.get("/join/", {"code": code}).status_code for code in tries]
    assert statuses == [302] * 3 + [422] * 3 + [429] * 2


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("  Zoe\u0308 \t K ", "Zoë K"),
        ("李小龙", "李小龙"),
        ("می\u200cخواهم", "می\u200cخواهم"),
        ("\u202eAda", "Ada"),
        ("नि" * 12, "नि" * 12),
        ("\u3164Jo\u3164", "Jo"),
        ("<b>x</b>", "<b>x</b>"),
    ],
)
def test_a_name_is_tidied_remembered_and_never_an_accounts(host, member, typed, name):
    pupil, game = host.join(typed)
    assert host.seats() == [f"{name} Row 1"]
    assert str(game.breaker) == f"Guest {name}"
    match = member.offer_match()
    assert soup(pupil.get(match)).select_one("#name")["value"] == name
    pupil.post(f"{match}accept/")
    assert f"Guest {name}" in text(member.get(match))
    assert pupil.get("/accounts/export/").json()["name"] == name


def test_a_name_that_is_too_long_creates_nothing(host, member, guest):
    for address in (host.link, member.offer_match()):
        page = guest.post(f"{address}accept/", {"name": "x" * 25})
        assert page.status_code == 422
        assert "24 characters at most" in text(page)
        assert soup(page).select_one("#name")["value"] == "x" * 25
    assert Player.objects.count() == 1


def test_a_guest_and_an_account_of_one_name_are_told_apart(guest, member):
    host = Host(guest)
    host.join("ada")
    host.join("Mallory", visitor=member)
    assert host.seats() == ["ada Row 1", "Ada (2) Row 1"]
    assert [bool(li.select(".account")) for li in soup(host.screen()).select("li")] == [False, True]


@pytest.mark.parametrize("fields", [{"random": "yes"}, {"code": "1234"}])
def test_the_projector_holds_no_peg_until_the_reveal(member, fields):
    host = Host(member, **fields)
    pupil, game = host.join("Zoë")
    pupil.solve(game, 2)
    other, running = host.join("Li")
    other.guess(running, "6543" if running.secret != "6543" else "6544")
    phase = soup(host.screen()).select_one("[data-poll]")["hx-get"].partition("&")[0]
    paths = [f"{host.link}screen/", phase, f"{host.link}updates/"]
    if "random" in fields:
        paths += [host.link, f"{host.link}?pegs", "/accounts/export/", "/accounts/record/"]
        assert member.open(game).status_code == 404

    def sent():
        return [everything_sent(member.get(path))[0] for path in paths]

    before = sent()
    assert not [page for page in [*before, member.get(host.link).text] if re.search(r'"c\d"', page)]
    assert member.get(f"{host.link}boards/{game.public_id}/").status_code == 409
    Challenge.objects.update(secret="5612")
    Game.objects.update(secret="5612")
    game.guesses.filter(number=2).update(code="5612")
    running.guesses.update(code="3333")
    assert sent() == before


def test_the_projector_follows_the_play(host):
    page = host.screen()
    assert host.visitor.poll(page).status_code == 204
    pupil, game = host.join("Zoë")
    pupil.guess(game, "1111" if game.secret != "1111" else "2222")
    page = host.visitor.poll(page)
    black, white = reread(game).board.turns[0].feedback
    assert soup(page).select_one(".marks")["aria-label"] == f"{black} black, {white} white"
    assert text(page, ".seats") == "Zoë Row 2"
    pupil.solve(game)
    page = host.visitor.poll(page)
    assert "1 of 1 done" in text(page)
    host.do("reveal")
    assert "HX-Redirect" in host.visitor.poll(page)


def test_its_poll_costs_the_same_queries_for_30_players_and_for_300(host):
    gathering, page, counts = Gathering.objects.get(), host.screen(), []
    for more in (30, 270):
        for _ in range(more):
            join_gathering(gathering=gathering, player=create_guest())
        with CaptureQueriesContext(connection) as queries:
            page = host.visitor.poll(page)
        counts.append(len(queries))
    assert len(soup(page).select(".seats li")) == 300
    assert counts[0] == counts[1]


def test_the_reveal_closes_the_round_and_opens_the_boards(host):
    (quick, won), (slow, running) = host.join("Zoë"), host.join("Li")
    quick.solve(won, 3)
    slow.guess(running, "1111" if won.secret != "1111" else "2222")
    board = slow.open(running)
    host.do("reveal")
    assert slow.poll(board)["HX-Refresh"] == "true"
    slow.solve(running)
    assert slow.totals() == (0, 0)
    assert quick.totals() == (1, 0)
    page = host.screen()
    assert soup(page).select_one("#secret .code").text == won.secret
    assert text(page, "#took tbody") == "3 1 Not broken 1"
    opened = host.visitor.get(link(host.visitor.get(f"{host.link}players/"), "Board"))
    assert text(opened, "h1") == "Zoë : Broken in 3"
    assert len(soup(opened).select(".steps > a")) == 3
    assert host.join("Late")[1].practice
    assert text(host.visitor.get("/accounts/record/"), "#codes tbody") == "Classic 2 1 3.00"


def test_next_code_moves_everyone_and_standings_add_up(host):
    first_link = host.link
    (zoe, one), (li, two) = host.join("Zoë"), host.join("Li")
    zoe.solve(one, 4)
    li.solve(two, 2)
    reading = zoe.get(f"{one.get_absolute_url()}review/")
    host.do("reveal")
    assert "You are in place 2 of 2, with a total of 4." in text(zoe.open(one))
    assert "place 2 of 2" in text(zoe.get(f"{one.get_absolute_url()}review/"), "#standing")
    assert "You are in place" not in text(host.visitor.get(f"{first_link}boards/{one.public_id}/"))
    host.do("next", code="2345")
    host.visitor.post(f"{first_link}next/", {"random": "yes"})
    assert "already started" in text(host.visitor.post(f"{first_link}next/", {"code": "6655"}))
    assert Challenge.objects.count() == 2
    three, four = game_at(zoe.poll(reading)["HX-Redirect"]), current_game(li, two)
    late = Visitor(Client())
    assert late.get(first_link).url == host.link
    five = game_at(late.post(f"{first_link}accept/", {"name": "Sam"}).url)
    assert {game.secret for game in (three, four, five)} == {"2345"}
    zoe.solve(three, 1)
    li.give_up(four)
    late.solve(five, 2)
    host.do("end")
    header, *lines = host.results()
    assert header[:7] == ["Name", "Player", "Place", "Total", "Accuracy (%)", "Round 1", "Round 2"]
    assert header[7:] == ["Round 1: what was played", "Round 2: what was played"]
    assert {name: [place, total, *rounds] for name, _, place, total, _, *rounds in lines} == {
        "Zoë": ["1", "5", "4", "1", " ".join(guess.code for guess in one.guesses.all()), "2345"],
        "Li": ["2", "13", "2", "Gave up", " ".join(g.code for g in two.guesses.all()), ""],
        "Sam": ["2", "13", "Absent", "2", "", "1111 2345"],
    }
    assert not soup(host.screen()).select(".podium li")
    assert li.open(two).status_code == 200


def test_a_name_is_never_a_formula(host):
    names = ["=1+1", "+1", "-1", "@A1", "＝1", 'a";=1', "محمد"]
    for name in names:
        host.join(name)
    assert [line[0] for line in host.results()[1:]] == [f"'{n}" for n in names[:5]] + names[5:]


def test_the_host_renames_removes_and_brings_back(host):
    (rude, game), (other, theirs) = host.join("Rude"), host.join("Li")
    other.solve(theirs)
    change = partial(host.do, "players", member_id=Member.objects.earliest("pk").pk)
    change(name="Sam")
    assert host.seats()[0] == "Sam Row 1"
    assert change(name="x" * 25).status_code == 422
    change(removed="yes")
    assert len(host.seats()) == 1
    assert len(host.results()) == 2
    assert not reread(game).practice
    assert "Rude" not in text(other.get(host.link)) + text(host.visitor.get(host.link))
    assert "removed you" in text(rude.post(f"{host.link}accept/"))
    assert not soup(rude.get(host.link)).select("main form")
    host.do("next", random="yes")
    assert rude.open(game).status_code == 200
    change(removed="no")
    assert host.join(visitor=rude)[1].challenge.round.number == 2


def test_a_host_cannot_change_another_gatherings_member(host, guest):
    host.join("Zoë")
    Host(guest).do("players", member_id=Member.objects.get().pk, removed="yes")
    assert host.seats() == ["Zoë Row 1"]


def test_any_challenge_can_go_on_the_projector(member, guest):
    link = member.challenge()
    guest.solve(guest.accept(link), 2)
    assert member.get(f"{link}screen/").status_code == 404
    send = member.form(link, f"{link}gather/")
    assert send().url == send().url == f"{link}screen/"
    assert text(member.get(f"{link}screen/"), ".seats").endswith(" Done")
    assert Gathering.objects.count() == 1


def test_the_hosts_record_is_neutral_with_a_line_a_gathering(member):
    for fields in ({"code": "1234"}, {"random": "yes"}):
        host = Host(member, **fields)
        for guesses in (2, 5, None):
            pupil, game = host.join()
            pupil.solve(game, guesses) if guesses else pupil.give_up(game)
    page = member.get("/accounts/record/")
    assert text(page, "#codes tbody") == "Classic 6 4 3.50"
    badges = [each.text for each in soup(page).select("#history .badge")]
    assert badges == ["3 players"] * 2
    # Only the code that the host set is theirs as code maker.
    assert member.get("/accounts/export/").json()["record"]["as_maker"] == {"wins": 1, "losses": 2}


def test_a_member_who_logs_in_keeps_their_place_and_name(guest, member):
    host = Host(guest)
    member.start()
    pupil, game = host.join("Zoë")
    pupil.solve(game, 2)
    pupil.log_in("Ada")
    host.do("next", random="yes")
    assert host.seats() == ["Zoë Row 1"]
    assert current_game(pupil, game).challenge.round.number == 2
    assert not Player.objects.exclude(name="").exists()


def test_a_host_who_joined_their_own_gathering_leaves_it_at_log_in(host):
    pupil, game = host.join("Me")
    pupil.log_in("Ada")
    assert host.seats() == []
    assert reread(game).kind == "second_go"
    assert host.do("next", random="yes").status_code == 302


def test_deletion_takes_a_name_and_pruning_leaves_the_hosts_results(guest, member, time_machine):
    host = Host(guest)
    for pupil, game in (host.join("Zoë"), host.join(visitor=member)):
        pupil.solve(game, 2)
    host.do("players", member_id=Member.objects.latest("pk").pk, name="Ada L")
    member.post("/accounts/delete/", {"password": PASSWORD})
    time_machine.move_to(timezone.now() + timedelta(days=200))
    guest.start()
    time_machine.move_to(timezone.now() + timedelta(days=200))
    call_command("prune")
    assert sorted(host.totals()) == ["A former player", "Zoë"]
    assert Game.objects.filter(length=2).count() == 2
    time_machine.move_to(timezone.now() + timedelta(days=400))
    call_command("prune")
    assert not any(model.objects.exists() for model in (Gathering, Member, Game, Player))


@pytest.mark.django_db(transaction=True)
def test_joining_and_logging_in_race_with_the_next_round(guest, member, user):
    owner = member.start().breaker
    for _ in range(6):
        host = Host(guest)
        gathering, newcomer = Gathering.objects.latest("pk"), create_guest()
        pupil = host.join()[1].breaker
        advance = partial(start_code_round, gathering=gathering, after=1, secret=None)
        together(
            advance,
            advance,
            partial(join_gathering, gathering=gathering, player=newcomer),
            partial(merge_guest, guest_id=pupil.pk, user_id=user.pk),
        )
        assert gathering.current_number == 2
        goes = gathering.current_challenge.games.all()
        assert {game.breaker for game in goes} == {newcomer, owner}
