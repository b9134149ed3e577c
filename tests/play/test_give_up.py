from tests.helpers import reread, text


def test_giving_up_is_a_loss_and_shows_the_code(guest):
    game = guest.play("1111")
    assert guest.give_up(game).url == game.get_absolute_url()
    assert reread(game).status == "gave_up"
    assert "The code was red, yellow, green, blue." in text(guest.open(game))
    assert guest.totals() == (0, 1)


def test_a_retry_changes_nothing(guest):
    game = guest.lose()
    assert text(guest.give_up(game, htmx=True), "#result") == "You gave up"
    assert reread(game).finished == game.finished


def test_a_won_game_cannot_be_given_up(guest):
    game = guest.win()
    response = guest.give_up(game)
    assert response.status_code == 409
    assert "already over" in text(response)
    assert reread(game).status == "won"


def test_no_guess_follows(guest):
    assert guest.guess(guest.lose(), "1234").status_code == 409
