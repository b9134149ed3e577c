from accounts.models import User
from games.models import Game
from tests.helpers import PASSWORD, soup, text

USERS = "/admin/accounts/user/"


def test_users_show_their_totals_and_link_to_their_games(boss, member, guest):
    for _ in range(3):
        member.win(2)
    member.lose()
    member.lose()
    member.start()
    guest.win()
    row = soup(boss.get(USERS, {"q": "ADA"})).select_one("#result_list tbody tr")
    assert (row.select_one(".field-wins").text, row.select_one(".field-losses").text) == ("3", "2")
    games = boss.get(row.select_one(".field-games a")["href"])
    assert len(soup(games).select("#result_list tbody tr")) == 6


def test_a_user_page_shows_the_record(boss, member, user):
    member.win()
    assert text(boss.get(f"{USERS}{user.pk}/change/"), ".field-wins") == "Wins: 1"


def test_deleting_a_user_keeps_shared_games_without_the_name(boss, member, guest, user):
    member.win()
    game = member.accept(guest.challenge())
    assert boss.post(f"{USERS}{user.pk}/delete/", {"post": "yes"}).status_code == 302
    assert not User.objects.filter(pk=user.pk).exists()
    assert Game.objects.get().breaker.user is None
    assert member.open(game).status_code == 404


def test_adding_a_user_checks_the_name_in_any_case(boss, user):
    def add(name):
        fields = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
        return boss.post(f"{USERS}add/", fields | {"usable_password": "true"})

    assert boss.get(f"{USERS}add/").status_code == 200
    assert add("Émile").status_code == 302
    for namesake in ("éMILE", "ADA"):
        assert soup(add(namesake)).select(".field-username .errorlist")
    assert User.objects.count() == 3


def test_only_the_filters_on_the_page_are_allowed(boss, user):
    assert text(boss.get(USERS, {"is_staff__exact": "0"}), "#result_list tbody th") == "Ada"
    assert boss.get(USERS, {"player": 2**63}).status_code == 400
