import pytest

from accounts.models import User
from games.players.models import Player
from tests.helpers import PASSWORD, link, soup, text, together
from tests.server import Browser


def test_signing_up_logs_in_and_keeps_the_games(guest):
    guest.win()
    running = guest.play("1111")
    assert guest.sign_up("Émile").status_code == 302
    assert text(guest.get("/accounts/"), "h1") == "Émile"
    assert guest.totals() == (1, 0)
    assert guest.guess(running, "1234").status_code == 200
    assert Player.objects.get().user.username == "Émile"


@pytest.mark.parametrize(
    ("first", "second"),
    [("Bob", "Bob"), ("Bob", "bOB"), ("Émile", "émile"), ("Émile", "E\u0301mile"), ("ß", "SS")],
)
def test_names_are_one_in_any_case(guest, stranger, first, second):
    guest.sign_up(first)
    assert "That name is taken" in text(stranger.sign_up(second))
    assert stranger.log_in(f" {second} ").status_code == 302


def test_two_sign_ups_for_one_name(live_server):
    def sign_up(browser, name):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return lambda: browser.post("/accounts/signup/", **fields).status_code

    for number in range(5):
        rivals = [sign_up(Browser(live_server.url), f"{n}{number}") for n in ("bob", "BOB")]
        assert sorted(together(*rivals)) == [200, 302]


def test_a_new_name_is_folded_too(user, guest):
    user.username = "Grace"
    user.save(update_fields=["username"])
    assert guest.log_in("GRACE").status_code == 302


def test_a_weak_password_is_refused(guest):
    assert "too common" in text(guest.sign_up("bob", password1="password", password2="password"))
    assert not User.objects.exists()


def test_a_wrong_password_leaves_the_guest_their_games(guest, user):
    guest.win()
    assert "do not match an account" in text(guest.log_in("ada", "wrong"))
    assert guest.totals() == (1, 0)


def test_logging_in_adds_the_guests_games_to_the_account(guest, member):
    member.win()
    guest.lose()
    running = guest.play("1111")
    guest.log_in("ADA")
    assert guest.totals() == member.totals() == (1, 1)
    assert guest.guess(running, "1234").status_code == 200


def test_the_admins_log_in_keeps_the_games_too(guest, admin_user):
    guest.win()
    guest.post("/admin/login/", {"username": "ADMIN", "password": "password"})
    assert Player.objects.get().user == admin_user


def test_a_new_phone_has_the_same_record_streak_and_unfinished_games(member, guest):
    member.win()
    member.win()
    running = member.play("1111")
    guest.log_in("ada")
    assert guest.totals() == (2, 0)
    assert guest.figure("current-streak") == "2"
    assert running.get_absolute_url() in guest.get("/").text


def test_logging_out_leaves_nothing_behind(guest):
    game = guest.win()
    guest.sign_up("bob")
    guest.post("/accounts/logout/")
    assert guest.totals() == (0, 0)
    assert guest.open(game).status_code == 404


def test_an_old_guest_id_does_not_open_an_account(guest, user):
    game = guest.start()
    Player.objects.update(user=user)
    assert guest.open(game).status_code == 404


def test_changing_the_password(member, guest):
    new = "another-horse-8"
    fields = {"old_password": PASSWORD, "new_password1": new, "new_password2": new}
    response = member.post("/accounts/password_change/", fields, follow=True)
    assert "Your password is changed" in text(response)
    assert guest.log_in("ada").status_code == 200
    assert guest.log_in("ada", new).status_code == 302


def test_logging_in_returns_to_the_game(guest, user):
    game = guest.start()
    response = guest.post(
        link(guest.open(game), "Log in"), {"username": "ada", "password": PASSWORD}
    )
    assert response.url == game.get_absolute_url()


@pytest.mark.parametrize("away", ["https://example.org/", "//example.org", "/\\example.org"])
def test_no_open_redirect(guest, stranger, away):
    assert guest.sign_up("bob", next=away).url == "/accounts/record/"
    assert stranger.log_in("bob", next=away).url == "/"


def test_a_move_after_logging_out_elsewhere_offers_the_way_back(member):
    game = member.start()
    member.post("/accounts/logout/")
    link = soup(member.give_up(game)).main.find("a", string="Log in")
    assert link["href"] == f"/accounts/login/?next={game.get_absolute_url()}"


@pytest.mark.parametrize("path", ["/accounts/login/", "/accounts/signup/"])
def test_the_ways_in_say_who_is_already_in(member, guest, path):
    assert "already logged in as Ada" in text(member.get(path))
    assert "already logged in" not in text(guest.get(path))


@pytest.mark.parametrize("path", ["/accounts/token/", "/accounts/token/revoke/"])
def test_a_post_after_logging_out_leads_back_to_a_page(guest, user, path):
    form = guest.post(path).url
    page = guest.post(form, {"username": "ada", "password": PASSWORD}, follow=True)
    assert page.status_code == 200
    assert page.wsgi_request.path == "/accounts/"
