"""Before round 1, and the people in a class."""

import re

import pytest

from games.coach.services.reviews import review_so_far
from games.gatherings.models import Gathering
from games.models import Game
from tests.gatherings.host import Host
from tests.helpers import game_at, link, soup, text


@pytest.fixture
def host(stranger):
    return Host(stranger, title="7B", name="Ms Lee")


def test_the_lobby_gathers_people_and_has_no_game(host, guest):
    invitation = guest.get("/join/", {"code": host.join_code}, follow=True)
    assert text(invitation, "h1") == "7B"
    assert "Ms Lee" in text(invitation)
    waiting = host.device(host.seat("Zoë", guest))
    assert (host.seats(), Game.objects.count()) == (["Zoë"], 0)
    assert guest.poll(waiting).status_code == 204
    host.do("next", code="1234")
    assert game_at(guest.get(guest.poll(waiting)["HX-Redirect"]).url).challenge.round.number == 1
    guest.solve(host.game_of(guest), 2)
    assert host.results()[0][5:] == ["Round 1", "Round 1: what was played"]


def test_a_second_tap_opens_one_lobby(guest):
    send = guest.form("/host/")
    assert send(title="7B").url == send(title="7B").url
    assert Gathering.objects.count() == 1


def test_the_front_page_leads_back_until_the_end(host):
    host.do("next", code="1234")
    assert link(host.visitor.get("/"), "Back to the projector") == f"{host.link}screen/"
    host.do("end")
    assert "Back to the projector" not in text(host.visitor.get("/"))


@pytest.mark.parametrize(
    ("asked_for", "network", "shown"),
    [
        ("127.0.0.1:8000", "", None),
        ("localhost:8000", "", None),
        ("127.0.0.1:8000", "http://10.0.0.7:8000", "10.0.0.7:8000/join"),
        ("school.example", "http://10.0.0.7:8000", "school.example/join"),
    ],
)
def test_the_wall_shows_only_an_address_that_others_can_use(
    host, settings, asked_for, network, shown
):
    settings.ALLOWED_HOSTS, settings.NETWORK_URL = ["*"], network
    page = host.visitor.get(f"{host.link}screen/", headers={"Host": asked_for})
    assert [each.text for each in soup(page).select(".address")] == [shown] * bool(shown)
    assert bool(soup(page).select(".qr")) == bool(shown)
    assert ("--host 0.0.0.0" in text(page)) == (not shown)


def test_after_the_lobby_only_the_host_changes_a_name(host, guest):
    host.seat("Zoe", guest).form(f"{host.link}seat/", f"{host.link}accept/")(
        name="Zoë", rename="yes"
    )
    rename = guest.form(f"{host.link}seat/", f"{host.link}accept/")
    host.do("next", code="1234")
    rename(name="Rude", rename="yes")
    guest.post("/friends/name/", {"name": "Ruder"})
    assert host.seats() == ["Zoë Row 1"]


def test_namesakes_keep_one_name_everywhere(host):
    pupils = [host.seat(name) for name in ("Max", "max", "Max")]
    host.remove("Max")
    host.do("next", code="1234")
    assert host.seats() == ["max (2) Row 1", "Max (3) Row 1"]
    assert text(host.device(pupils[2]), "#seat-name") == "Max (3)"
    assert list(host.totals()) == ["max (2)", "Max (3)"]
    listed = soup(host.visitor.get(f"{host.link}players/")).select(".member [name=name]")
    assert [each["value"] for each in listed] == ["max (2)", "Max (3)", "Max"]


def test_a_round_with_no_guess_is_called_that_and_is_in_the_chart(host):
    early = host.seat("Ann")
    host.seat("Ben")
    host.do("next", code="1234")
    early.guess(host.game_of(early), "1111")
    host.do("reveal")
    assert {line[0]: line[5] for line in host.results()[1:]} == {
        "Ann": "Unfinished",
        "Ben": "No guess",
    }
    assert text(host.screen(), "#took tbody") == "Not broken 1 No guess 1"


def test_the_host_plays_a_drawn_code_and_sits_out_their_own(host):
    host.do("next", random="yes")
    host.visitor.solve(host.join(visitor=host.visitor)[1], 2)
    assert host.totals() == {"Ms Lee": 2}
    host.do("next", code="1234")
    assert host.visitor.post(f"{host.link}accept/").status_code == 409
    assert Game.objects.count() == 1


def test_the_wall_names_leaders_and_never_the_last(host):
    took = {"Ann": 2, "Ben": 3, "Cas": 4, "Dee": 5, "Eli": 6, "Fay": 7, "Gus": 8}
    pupils = {name: host.seat(name) for name in took}
    host.do("next", code="1234")
    for name, pupil in pupils.items():
        pupil.solve(host.game_of(pupil), took[name])
    host.do("reveal")
    assert [seat.split()[1] for seat in host.seats()] == ["Ann", "Ben", "Cas", "Dee", "Eli"]
    assert "place 7 of 7, with a total of 8" in text(host.device(pupils["Gus"]))
    host.do("end")
    page = host.visitor.poll(host.screen())
    assert [name.text for name in soup(page).select(".podium bdi")] == ["Ann", "Ben", "Cas"]
    assert text(page, ".place-1 p") == "Ann broke the code in 2 guesses."
    assert "Gus" not in text(page)


@pytest.mark.parametrize(
    ("took", "named"), [([2, 3], 0), ([2, 3, 4], 1), ([2, 3, 4, 5, 6], 3), ([2, 2, 2, 2, 3], 0)]
)
def test_nobody_can_be_read_off_as_last(host, took, named):
    pupils = [host.seat(f"Pupil {number}") for number in range(len(took))]
    host.do("next", code="1234")
    for pupil, guesses in zip(pupils, took, strict=True):
        pupil.solve(host.game_of(pupil), guesses)
    host.do("reveal")
    assert text(host.screen()).count("Pupil") == named


def test_the_wall_shows_no_difference_between_ways_to_be_done(stranger):
    host = Host(stranger, code="1234", rounds=2)
    for codes in (["1234"], ["1111", "2222"], []):
        pupil, game = host.join("Max")
        for code in codes:
            pupil.guess(game, code)
        pupil.give_up(game)
    tiles = {
        re.sub(r"Max( \(\d\))?", "", str(li)) for li in soup(host.screen()).select(".seats li")
    }
    assert len(tiles) == 1


def test_a_pupil_sees_nobody_elses_result(host, guest):
    host.do("next", code="1234")
    for name, visitor in ("Ann", None), ("Ben", guest):
        pupil, game = host.join(name, visitor)
        pupil.solve(game, 2)
    for step in ("reveal", "end"):
        host.do(step)
        for page in (host.link, f"{host.link}results/", game.get_absolute_url()):
            assert "Ann" not in text(guest.get(page, follow=True))


def wall_after_reviews(host):
    while host.visitor.poll(wall := host.screen()).status_code != 204:
        continue
    return wall


def test_the_mention_for_accuracy_is_never_for_the_last(host):
    ann, ben = host.seat("Ann"), host.seat("Ben")
    host.do("next", code="1234")
    for code in ("5555", "6666", "1234"):
        ann.guess(host.game_of(ann), code)
    ben.guess(host.game_of(ben), "1234")
    host.do("next", code="2345")
    ann.guess(host.game_of(ann), "2345")
    host.do("end")
    assert "Ben" not in text(wall_after_reviews(host))


def test_the_mention_for_accuracy_waits_until_every_game_is_reviewed(host):
    pupils = [host.seat(name) for name in ("Ann", "Ben", "Cal", "Dee")]
    host.do("next", code="1234")
    for guesses, pupil in enumerate(pupils, start=2):
        pupil.solve(host.game_of(pupil), guesses)
    review_so_far(host.game_of(pupils[1]))
    host.do("end")
    assert not soup(host.screen()).select("#most-accurate")
    assert text(wall_after_reviews(host), "#most-accurate bdi") == "Ann"


@pytest.mark.parametrize("had_a_game", [False, True])
def test_a_host_who_joined_as_a_guest_plays_along_after_logging_in(member, guest, had_a_game):
    host = Host(member, random="yes")
    if had_a_game:
        host.join(visitor=member)
    game = host.join("Phone", guest)[1]
    guest.guess(game, "1111" if game.secret != "1111" else "2222")
    guest.log_in("Ada")
    guest.guess(game, game.secret)
    assert list(host.totals().values()) == [2]
