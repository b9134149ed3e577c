"""Two people at one screen."""

from django.test import Client

from tests.helpers import Visitor, game_at, soup, text


def play(visitor, match, leg, guesses):
    visitor.solve(game := game_at(visitor.set_code(match, leg).url), guesses)
    return game


def test_each_side_scores_its_own_codes_and_no_record_counts_them(guest):
    match = guest.offer_match(opponent="screen", legs=4)
    assert text(guest.get(match), "h1") == "Player 1 sets a code"
    first = play(guest, match, 1, 3)
    assert "3 points to Player 1." in text(guest.open(first), ".result")
    assert "Player 1, look away!" in text(guest.get(match))
    guest.give_up(game_at(guest.set_code(match, 2).url))
    play(guest, match, 3, 2)
    play(guest, match, 4, 1)
    assert text(guest.get(match), ".score") == "Player 1 5 Player 2 12"
    assert text(guest.get(match), "h1") == "Player 2 won the match"
    record = guest.get("/accounts/export/").json()["record"]
    assert (guest.totals(), guest.as_maker(), set(record["matches"].values())) == (
        (0, 0),
        (0, 0),
        {0},
    )


def test_the_code_is_hidden_from_the_screen_that_set_it(guest):
    game = guest.hand_over("6543")
    match, page = game.match.get_absolute_url(), guest.open(game)
    assert "Hand over the device" in text(page)
    assert not soup(page).select(".shield .code i[class]")
    assert guest.get("/accounts/export/").json()["games"][0]["secret"] is None
    assert {guest.set_code(match, 1, code).status_code for code in ("6543", "1111")} == {409}
    refused = guest.set_code(guest.offer_match(opponent="screen"), 1, "6 5 4 3 2")
    assert "6 5 4 3" not in refused.text


def test_a_new_score_on_the_second_players_turn_gives_each_their_own_points(guest):
    play(guest, old := guest.offer_match(opponent="screen"), 1, 3)
    guest.post(f"{old}resign/")
    assert text(guest.get(old), "h1") == "Player 1 won the match"
    new = guest.post(f"{old}rematch/").url.removesuffix("play/")
    assert text(guest.open(play(guest, new, 1, 2)), "h1") == "Player 1: 2 · Player 2: 0"


def test_friends_and_the_front_page_lead_back_to_the_running_game(guest):
    guest.guess(game := guest.hand_over(guided="yes"), "1111")
    for page in ("/", "/friends/"):
        way_back = soup(guest.get(page)).select_one("a:-soup-contains('Match at one screen')")
        assert guest.get(way_back["href"]).url == game.get_absolute_url()
    assert soup(guest.open(game)).select(".table.guided")


def test_two_devices_of_one_account_have_a_score_each(member, user):
    other = Visitor(Client())
    other.client.force_login(user)
    first, second = (device.offer_match(opponent="screen") for device in (member, other))
    games = play(member, first, 1, 3), play(other, second, 1, 5)
    assert [text(member.open(game), "h1").split()[2] for game in games] == ["3", "5"]


def test_nobody_can_take_a_seat_by_its_address(guest, stranger):
    match = guest.offer_match(opponent="screen")
    assert (stranger.get(match).status_code, stranger.post(f"{match}accept/").status_code) == (
        410,
        409,
    )
