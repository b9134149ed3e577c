"""States that a release stored, and that the code no longer makes."""

from importlib import import_module

from django.apps import apps

from games.gatherings.models import Member
from games.matches.models import Match
from games.models import Game
from games.web.models import StoredResponse
from tests.gatherings.host import Host
from tests.helpers import reread

mending = import_module("games.migrations.0010_mend_stored_states")
naming = import_module("games.migrations.0015_names_of_seats")


def test_a_removed_members_game_counts_again_unless_its_round_is_closed(member):
    host = Host(member)
    _, closed = host.join()
    host.do("next", random="yes")
    Game.objects.update(practice=True)
    mending.count_games_of_removed_members(apps, None)
    assert reread(closed).practice
    assert not Game.objects.latest("pk").practice


def test_only_a_receipt_with_no_answer_goes(db):
    StoredResponse.objects.create(key="killed", location="")
    StoredResponse.objects.create(key="answered", location="/")
    mending.forget_unanswered_forms(apps, None)
    assert [receipt.key for receipt in StoredResponse.objects.all()] == ["answered"]


def test_a_rematch_learns_which_match_it_follows(member, guest):
    link = member.offer_match()
    guest.post(f"{link}accept/")
    member.post(f"{link}resign/")
    member.post(f"{link}rematch/")
    Match.objects.update(rematch_of=None)
    mending.link_rematches(apps, None)
    first, rematch = Match.objects.order_by("pk")
    assert first.rematch_of is None
    assert rematch.rematch_of == first


def test_namesakes_keep_the_numbers_that_the_wall_gave_them(member):
    host = Host(member)
    for name in ("Li", "li", "Zoe", "Li"):
        host.join(name)
    members = Member.objects.order_by("pk")
    members.update(own_name="", namesake=1)
    members.filter(pk=members[0].pk).update(removed=True)
    naming.keep_names(apps, None)
    assert list(members.values_list("own_name", "namesake")) == [
        ("Li", 3),
        ("li", 1),
        ("Zoe", 1),
        ("Li", 2),
    ]
