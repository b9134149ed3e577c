import io

from axes.models import AccessAttempt
from django.contrib.admin.models import LogEntry
from django.core.management import call_command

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
    assert row.select_one(".field-wins").text == "3"
    assert row.select_one(".field-losses").text == "2"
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


def test_users_show_whether_they_are_active(boss, user):
    User.objects.filter(pk=user.pk).update(is_active=False)
    assert soup(boss.get(USERS, {"q": "ada"})).select_one(".field-is_active img")["alt"] == "False"


def test_the_last_admin_cannot_lock_themselves_out(boss, admin_user):
    own, flags = f"{USERS}{admin_user.pk}/", ["is_active", "is_staff", "is_superuser"]
    fields = {"username": "admin", "date_joined_0": "2026-01-01", "date_joined_1": "12:00"}
    tries = [
        *((f"{own}change/", fields | {f: "on" for f in flags if f != lost}) for lost in flags),
        (f"{own}password/", {"usable_password": "false", "unset-password": "yes"}),
        (f"{own}delete/", {"post": "yes"}),
        (USERS, {"action": "delete_selected", "_selected_action": admin_user.pk, "post": "yes"}),
        ("/accounts/delete/", {"password": "password"}),
    ]
    for path, sent in tries:
        assert "no admin" in text(boss.post(path, sent)), path
    assert boss.get(USERS).status_code == 200
    User.objects.create_superuser("without-a-password")
    assert boss.post(*tries[0]).status_code == 200
    User.objects.create_superuser("second", password=PASSWORD)
    assert boss.post(*tries[0]).status_code == 302


def test_a_password_typed_as_the_name_is_neither_stored_nor_shown(boss, guest):
    statuses = [guest.log_in(PASSWORD, "x").status_code for _ in range(5)]
    guest.post("/admin/login/", {"username": f"{PASSWORD}!", "password": "x"})
    assert statuses == [200] * 4 + [429]
    stored = io.StringIO()
    call_command("dumpdata", stdout=stored)
    assert "axes.accessattempt" in stored.getvalue()
    assert PASSWORD not in stored.getvalue()


def test_deleting_a_user_says_what_goes_and_leaves_no_name(boss, member, guest, user):
    member.win(3)
    guest.solve(guest.accept(member.challenge()))
    guest.log_in("ada", "forgotten")
    address = f"/admin/accounts/user/{user.pk}/delete/"
    assert text(boss.get(address), "#content ul") == "Users: 1 Games: 1 Guesses: 3"
    assert Game.objects.count() == 2
    assert AccessAttempt.objects.count() == 1
    boss.post(address, {"post": "yes"})
    assert Game.objects.count() == 1
    assert AccessAttempt.objects.count() == 0
    assert LogEntry.objects.get().object_repr == f"Deleted user {user.pk}"
