"""Taking one's data, deleting an account, and pruning those who cannot return."""

from dataclasses import asdict
from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.management import call_command
from django.test import Client

from accounts.export import MOST_EXPORTS, export_of
from accounts.models import User
from games.challenges.models import Challenge
from games.gatherings.models import Member
from games.matches.models import Match
from games.models import Game, Guess
from games.players.models import Player
from games.web.models import RateLimitCounter
from tests.gatherings.host import Host
from tests.helpers import PASSWORD, Visitor, game_at, text

pytestmark = pytest.mark.usefixtures("noon")


def prune():
    call_command("prune", stdout=(output := StringIO()))
    return output.getvalue()


def test_the_download_has_my_games_and_no_running_secret(member, guest):
    member.win(2)
    member.play("1111", secret="6521")
    guest.win()
    response = member.get("/accounts/export/")
    assert "attachment" in response["Content-Disposition"]
    games = response.json()["games"]
    assert [(game["secret"], len(game["turns"])) for game in games] == [("1234", 2), (None, 1)]
    assert response.json()["player"] == "Ada"
    assert response.json()["record"]["wins"] == 1


def test_deleting_an_account(member, guest):
    match = member.offer_match()
    guest.post(f"{match}accept/")
    guest.solve(leg := game_at(member.set_code(match, 1).url))
    invitation = member.offer_match()
    assert "not your password" in text(member.post("/accounts/delete/", {"password": "wrong"}))
    assert "is deleted" in text(
        member.post("/accounts/delete/", {"password": PASSWORD}, follow=True)
    )
    assert not User.objects.exists()
    assert member.open(leg).status_code == 404
    assert text(guest.get(match), "h1") == "You won the match"
    assert "A former player resigned" in text(guest.get(match))
    assert "Rematch" not in text(guest.get(match))
    assert "no rematch" in text(guest.post(f"{match}rematch/"))
    assert "canceled" in text(guest.get(invitation))
    for path in (match, leg.get_absolute_url(), "/accounts/record/", "/accounts/export/"):
        assert "Ada" not in text(guest.get(path))
    assert guest.totals() == (1, 0)


def test_what_nobody_shares_goes_at_once(member, guest):
    member.win()
    member.daily()
    member.set_for_computer()
    member.offer_match()
    untried, tried = member.challenge(), member.challenge()
    shared = guest.accept(tried)
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert list(Game.objects.all()) == [shared]
    assert Match.objects.count() == 0
    assert [guest.get(link).status_code for link in (untried, tried)] == [404, 200]
    guest.sign_up("last")
    guest.post("/accounts/delete/", {"password": PASSWORD})
    assert not Game.objects.exists()


def test_the_download_has_the_account_its_matches_and_its_challenges(member, guest):
    member.post("/accounts/email/", {"email": "ada@example.org", "password": PASSWORD})
    guest.accept(member.challenge("6521"))
    member.accept(guest.challenge("2345"))
    guest.post(f"{(match := member.offer_match())}accept/")
    guest.solve(leg := game_at(member.set_code(match, 1).url), 3)
    data = member.get("/accounts/export/").json()
    assert data["account"]["username"] == "Ada"
    assert data["account"]["email"] == "ada@example.org"
    assert [(each["secret"], each["tries"]) for each in data["challenges"]] == [("6521", 1)]
    [played] = data["matches"]
    assert played["link"] == match
    assert played["my_points"] == 3
    assert played["games"] == [str(leg.public_id)]
    assert guest.get("/accounts/export/").json()["account"] is None


def test_nobody_waits_for_a_deleted_account(member, guest):
    tried = member.accept(guest.challenge())
    member.guess(tried, "1111")
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert text(guest.open(tried), "#result") == "Your code held"


def test_pruning_keeps_all_that_anyone_can_still_reach(guest, stranger, user, time_machine):
    ada = Visitor(Client())
    ada.log_in("ada")
    kept = [ada.win(), stranger.win(), guest.accept(ada.challenge()), ada.accept(guest.challenge())]
    Client().post("/api/v1/players")
    for _ in range(2):  # Pairs of guests who never come back.
        host, friend = Visitor(Client()), Visitor(Client())
        friend.post(f"{(match := host.offer_match())}accept/")
        friend.solve(game_at(host.set_code(match, 1).url))
        friend.accept(host.challenge())
        host.daily()
    guest.win()
    assert "0 players and 0 games" in prune()

    time_machine.move_to(timedelta(days=200))
    kept.append(stranger.start())
    time_machine.shift(timedelta(days=200))
    assert prune() == "Deleted 6 expired logins, 4 players and 7 games.\n"
    assert set(Game.objects.all()) == set(kept)
    counts = [
        model.objects.count()
        for model in (Player, Guess, Challenge, Match, Session, RateLimitCounter)
    ]
    assert counts == [4, 2, 3, 0, 1, 0]
    assert stranger.totals() == (1, 0)


@pytest.mark.parametrize("signs_up_first", [True, False])
def test_an_old_form_is_no_way_back_into_a_deleted_account(member, guest, signs_up_first):
    match, form = member.offer_match(), {"idempotency_key": "a" * 32}
    steps = [lambda: guest.sign_up("dave"), lambda: guest.post(f"{match}accept/", form)]
    for step in steps if signs_up_first else reversed(steps):
        step()
    game = guest.win()
    guest.post("/accounts/delete/", {"password": PASSWORD})
    guest.client.cookies.clear()
    assert guest.post(f"{match}accept/", form, follow=True).status_code == 410
    assert guest.open(game).status_code == 404


def test_only_a_few_exports_run_at_once_and_one_that_is_broken_off_lets_go(member):
    player = member.win().breaker
    running = [export_of(player, None) for _ in range(MOST_EXPORTS)]
    refused = member.get("/accounts/export/")
    assert refused.status_code == 503
    assert "Other downloads" in text(refused)
    running.pop().close()
    assert len(member.get("/accounts/export/").json()["games"]) == 1
    for each in running:
        each.close()


def test_a_long_export_is_whole_and_in_order(member):
    game = member.lose()
    copied = {"breaker": game.breaker, "secret": "1234", **asdict(game.rules)}
    more = Game.objects.bulk_create(Game(**copied) for _ in range(120))
    exported = member.get("/accounts/export/").json()["games"]
    assert [each["id"] for each in exported] == [str(each.public_id) for each in [game, *more]]


def test_pruning_with_another_key_deletes_no_player(guest, settings, time_machine):
    guest.win()
    time_machine.move_to(timedelta(days=1))
    settings.SECRET_KEY = "another"
    assert "0 players and 0 games" in prune()
    assert guest.totals() == (1, 0)


def test_pruning_changes_nothing_in_a_living_hosts_results(member, time_machine):
    host = Host(member, title="Year 5")
    pupils = [host.seat(name) for name in ("Kim", "Rude", "Kim")]
    host.players_form("Rude", "Rename")(name="Sam")
    host.do("puzzle", level=1)
    host.answer(pupils[0], "1234")
    host.do("next", code="1234")
    pupils[2].solve(host.game_of(pupils[2]), 2)
    host.do("end")
    lobby = Host(member, title="Club")
    lobby.seat("Noor")
    before = host.results(), lobby.results()
    time_machine.move_to(timedelta(days=400))
    member.client.force_login(User.objects.get())
    prune()
    assert Session.objects.count() == 1
    assert (host.results(), lobby.results()) == before
    assert {line[0] for line in before[0][1:]} == {"Kim", "Kim (2)", "Sam"}
    member.post("/accounts/delete/", {"password": PASSWORD})
    prune()
    assert not any(model.objects.exists() for model in (Member, Game, Challenge, Player))


def test_the_result_to_beat_outlasts_the_senders_account(member, guest, time_machine):
    address = member.post(f"{member.win(3).get_absolute_url()}challenge/").url
    member.post(f"{member.win().get_absolute_url()}challenge/")  # Nobody tries this one.
    guest.solve(game := guest.accept(address), 2)
    member.post("/accounts/delete/", {"password": PASSWORD})
    time_machine.move_to(timedelta(days=1))
    prune()
    page = text(guest.get(address))
    assert "A former player broke this code in 3 guesses" in page
    assert "beat A former player. Broke it in 2 A former player Broke it in 3" in page
    assert "You beat A former player!" in text(guest.open(game))
    assert Game.objects.count() == 2
    time_machine.shift(timedelta(days=400))
    prune()
    assert not Game.objects.exists()
