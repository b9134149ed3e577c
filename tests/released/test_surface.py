"""A program written against a release keeps working."""

import pytest

from games.engine import Feedback, Turn, describe_secret, describe_turn
from games.models import Game, Match, Player
from games.presenters import present, present_match
from tests.released import python_surface, site_surface
from tests.released.compare import breaks
from tests.released.releases import read

RELEASES = ["v1.0.0", "v1.1.0"]


@pytest.mark.parametrize("release", RELEASES)
def test_python_names_are_kept(release):
    released = read(release, "python_surface")
    if release == "v1.0.0":
        # The next release gave this place to `offer`. The test below passes both in it.
        del released["games.presenters.MatchView"]["parameters"]["is_rematch_offered"]["position"]
    assert list(breaks(released, python_surface.describe())) == []


@pytest.mark.parametrize("release", RELEASES)
def test_views_can_be_built_as_each_release_built_them(release, guest, member, noon):
    link = member.offer_match()
    guest.post(f"{link}accept/")
    member.set_code(link, 1)
    member.post(f"{link}resign/")
    member.post(f"{link}rematch/")
    guest.start()
    guest.daily()
    guest.accept(member.challenge())
    guest.post("/computer/", {"code": "1234"})
    guest.post("/hand-over/", {"code": "1234"})
    player = Player.objects.get(user=None)
    games = [present(game, player) for game in Game.objects.seating(player)]
    match = present_match(Match.objects.earliest("pk"), player)
    assert len({game.kind for game in games}) == 6
    assert match.is_rematch_offered
    for view in [*games, match]:
        build = type(view)
        names = read(release, "python_surface")[f"games.presenters.{build.__name__}"]["parameters"]
        values = {name: getattr(view, name) for name in names}
        checked = [*names, "is_rematch_offered" if view is match else "kind"]
        for built in (build(**values), build(*values.values())):
            assert [name for name in checked if getattr(built, name) != getattr(view, name)] == []


@pytest.mark.parametrize("release", RELEASES)
def test_commands_variables_routes_and_api_are_kept(release):
    assert list(breaks(read(release, "site_surface"), site_surface.describe())) == []


def test_the_two_sentences_are_kept():
    turn = Turn((2, 2, 5, 3), Feedback(2, 1))
    assert describe_turn(3, turn) == "Guess 3: green, green, purple, blue. 2 black, 1 white."
    assert describe_secret((0, 2, 2, 3)) == "The code was red, green, green, blue."
