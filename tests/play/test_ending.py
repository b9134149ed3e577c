"""The card that ends a game, and the challenge that can follow it."""

import pytest

from games.challenges.models import Challenge
from tests.helpers import PASSWORD, game_at, reread, soup, text

pytestmark = pytest.mark.usefixtures("noon")


def pass_on(visitor, game):
    return visitor.post(f"{game.get_absolute_url()}challenge/")


def test_a_first_loss_is_kind_and_shows_the_code_beside_the_last_guess(guest):
    page = guest.open(guest.play("5566", "1235", rounds=2))
    assert text(page, ".result").startswith("Not this time Your last guess was close.")
    assert [code.text for code in soup(page).select(".compare .code")] == ["1235", "1234"]
    assert not soup(page).select("#record div:not(#accuracy)")


def test_watching_the_computer_is_no_loss(guest):
    game = guest.set_for_computer("12", pegs=2, colors=2)
    while not reread(game).finished:
        guest.post(
            f"{game.get_absolute_url()}computer-guesses/", {"number": game.guesses.count() + 1}
        )
    assert "loss" not in text(guest.open(game), ".result")
    assert "(my code)" in text(guest.open(game), "#shared")


def test_any_result_can_be_copied_and_spoils_nothing(guest):
    page = soup(guest.open(guest.play("5566", "1356", "1234")))
    assert (
        page.select_one("#shared").text
        == "Mastermind Classic 3/10\n····\n⚫⚪··\n⚫⚫⚫⚫\nhttp://testserver/"
    )


def test_a_guest_is_offered_an_account_now_and_then(guest, member):
    def offers(visitor):
        return [
            n for n in range(1, 7) if soup(visitor.open(visitor.lose())).select("#sign-up-offer")
        ]

    assert offers(guest) == [3]
    assert offers(member) == []


def test_a_friend_gets_the_same_code_and_the_result_to_beat(member, guest):
    game = member.play("11111", "12345", secret="12345", pegs=5)
    send = member.form(game.get_absolute_url(), f"{game.get_absolute_url()}challenge/")
    link = send().url
    assert pass_on(member, game).url == link
    assert "Ada broke this code in 2 guesses." in text(guest.get(link))
    theirs = guest.accept(link)
    assert theirs.secret == "12345"
    assert theirs.rules == game.rules
    guest.solve(theirs)
    assert "Ada broke this code in 2 guesses." in text(guest.open(theirs), ".result")
    assert (
        member.get("/accounts/export/").json()["challenges"][0]["to_beat"].startswith("You broke")
    )
    member.post("/accounts/delete/", {"password": PASSWORD})
    assert guest.open(theirs).status_code == guest.get(link).status_code == 200


def test_a_code_that_anyone_else_has_met_is_not_passed_on(guest, member):
    guest.post(f"{(match := member.offer_match())}accept/")
    shared = [
        guest.daily(),
        guest.accept(member.challenge()),
        game_at(member.set_code(match, 1).url),
    ]
    for game in shared:
        guest.give_up(game)
        assert "Challenge a friend" not in text(guest.open(game))
    assert {pass_on(guest, game).status_code for game in [*shared, guest.start()]} == {409}
    assert not Challenge.objects.exclude(source=None).exists()


def test_the_result_to_beat_follows_a_guest_into_an_account(guest, member, stranger):
    member.start()
    link = pass_on(guest, guest.lose()).url
    guest.log_in("ada")
    assert "Ada did not break this code." in text(stranger.get(link))


def test_the_words_of_a_loss_fit_the_game(guest):
    assert text(guest.open(guest.lose()), ".result p") == "Here is the code."
    # Row 3 is wasted. After row 5 only 4153 fits, and five rows miss it.
    lost = guest.play("1123", "4456", "1123", "4213", "5143", *["6666"] * 5, secret="4153")
    assert text(guest.open(lost), ".result p") == "The rows ran out. Here is the code."
    review = guest.get(f"{lost.get_absolute_url()}review/")
    assert text(review, "#lesson h2") == "After row 5, only one code fit"
