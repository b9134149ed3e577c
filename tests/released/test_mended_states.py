"""States that a release stored, and that the code no longer makes."""

from importlib import import_module

from django.apps import apps

from games.coach.models import StoredReview
from games.gatherings.models import Member
from games.matches.models import Match
from tests.gatherings.host import Host
from tests.server import run

mending = import_module("games.migrations.0010_mend_stored_states")
naming = import_module("games.migrations.0015_names_of_seats")
replanning = import_module("games.migrations.0028_reviews_of_small_boards")


# Later releases dropped the columns that this state was stored in, so it needs the old tables.
_REMOVED_MEMBERS = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

old = MigrationExecutor(connection).migrate([("games", "0009_keys_and_forwardings")]).apps
make = lambda model, **columns: old.get_model("games", model).objects.create(**columns)
code = {"pegs": 4, "colors": 6, "rounds": 10, "repeats": True, "secret": "1234"}
gathering = make("Gathering", join_code="CDFHJK", join_until=timezone.now())
host, pupil = make("Player"), make("Player")
for number, revealed in (1, timezone.now()), (2, None):
    round_ = make(
        "Challenge", maker=host, gathering=gathering, number=number, revealed=revealed, **code
    )
    make("Game", breaker=pupil, challenge=round_, practice=True, **code)
new = MigrationExecutor(connection).migrate([("games", "0010_mend_stored_states")]).apps
print(*new.get_model("games", "Game").objects.order_by("pk").values_list("practice", flat=True))
"""


def test_a_removed_members_game_counts_again_unless_its_round_is_closed(tmp_path):
    done = run(tmp_path, "manage", "shell", "-v0", "-c", f"exec({_REMOVED_MEMBERS!r}, {{}})")
    assert done.stdout.split() == ["True", "False"], done.stderr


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


# Each game is its turn at the screen, and whether it was finished. The last player has one game.
_SITTINGS = """
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.utils import timezone

old = MigrationExecutor(connection).migrate([("games", "0025_opponents")]).apps
make = lambda model, **columns: old.get_model("games", model).objects.create(**columns)
code = {"pegs": 4, "colors": 6, "rounds": 10, "repeats": True, "secret": "1234"}
ending = {"status": "gave_up", "finished": timezone.now()}
for turns in [(1, 1), (2, 0), (2, 1), (3, 0), (1, 0), (1, 1), (2, 0)], [(1, 0)]:
    player = make("Player")
    for turn, is_over in turns:
        columns = code | (ending if is_over else {})
        make("Game", kind="hand_over", breaker=player, turn_at_screen=turn, **columns)
new = MigrationExecutor(connection).migrate([("games", "0026_sittings_become_matches")]).apps
for game in new.get_model("games", "Game").objects.order_by("pk"):
    print(f"{game.match_id}:{game.leg}/{game.match.legs}" if game.match else "alone")
"""


def test_each_sitting_at_one_screen_becomes_a_match_without_the_games_that_were_left(tmp_path):
    done = run(tmp_path, "manage", "shell", "-v0", "-c", f"exec({_SITTINGS!r}, {{}})")
    first, second = ["1:1/2", "alone", "1:2/2", "alone"], ["alone", "2:1/2", "2:2/2"]
    assert done.stdout.split() == [*first, *second, "3:1/1"], done.stderr


def test_only_boards_with_a_new_strategy_lose_their_stored_reviews(guest):
    classic, hard = guest.win(), guest.win(colors=7, hard="yes")
    too_large = guest.win(colors=10)
    for game in (classic, hard, too_large, guest.win(colors=7), guest.win(repeats="no")):
        guest.get(f"{game.get_absolute_url()}review/")
    assert StoredReview.objects.count() == 5
    replanning.forget_reviews(apps, None)
    assert {review.game for review in StoredReview.objects.all()} == {classic, hard, too_large}
