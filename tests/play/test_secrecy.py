import pytest

from games.challenges.models import Challenge
from games.models import Game
from games.play.presenters import present
from tests.helpers import everything_sent, game_at, reread, with_secret

pytestmark = pytest.mark.usefixtures("noon")


def test_nothing_sent_during_play_depends_on_the_secret(guest):
    game = guest.play("1111", secret="2345")

    def sent():
        responses = [
            guest.open(game),
            guest.get("/"),
            guest.get("/accounts/record/"),
            guest.guess(game, "1111", number=1),
            guest.guess(game, "junk"),
            guest.guess(game, "junk", htmx=False),
            guest.guess(game, "2222", number=1),
        ]
        return [everything_sent(response) for response in responses]

    before = sent()
    with_secret(game, "6543")
    assert sent() == before


@pytest.mark.parametrize("has_played", [False, True])
def test_a_game_is_404_to_anyone_without_a_seat(guest, stranger, has_played):
    if has_played:
        stranger.start()
    game = guest.start()
    responses = [
        stranger.open(game),
        stranger.guess(game, "1234"),
        stranger.guess(game, "1234", number="x"),
        stranger.give_up(game),
    ]
    assert [response.status_code for response in responses] == [404] * 4
    assert reread(game).status == "playing"


def test_a_visitor_without_a_player_is_not_the_computer(guest, stranger):
    game = guest.start()
    Game.objects.update(maker=game.breaker, breaker=None)
    assert stranger.open(game).status_code == stranger.guess(game, "1234").status_code == 404
    assert str(game.public_id) not in stranger.get("/").text


def test_boards_are_never_cached(guest):
    assert "no-store" in guest.open(guest.start())["Cache-Control"]


def test_nothing_sent_to_a_breaker_depends_on_another_persons_code(guest, stranger):
    link, match = stranger.challenge("2345"), stranger.offer_match()
    guest.post(f"{match}accept/")
    games = [guest.accept(link), guest.daily(), game_at(stranger.set_code(match, 1, "2345").url)]
    paths = ["/", "/friends/", "/daily/", "/accounts/record/", link, f"{link}updates/", match]
    for game in games:
        paths += [game.get_absolute_url() + part for part in ("", "updates/", "score/", "review/")]

    def sent():
        return [everything_sent(guest.get(path)) for path in paths]

    # Only a game of a match has a score, and only the maker polls a challenge.
    expected = [200] * 5 + [404, 200] + [200, 200, 404, 409] * 2 + [200, 200, 200, 409]
    assert [guest.get(path).status_code for path in paths] == expected
    before = sent()
    for model in (Game, Challenge):
        model.objects.update(secret="6543")
    assert sent() == before


def test_the_presenter_keeps_a_running_secret_from_all_but_its_maker(guest, stranger, member):
    game = guest.accept(member.challenge("6521"))
    others = [None, game.breaker, stranger.start().breaker]
    assert [present(game, viewer).secret for viewer in others] == [None] * 3
    assert present(game, game.maker).secret == (5, 4, 1, 0)
