"""A program written against a release keeps working."""

import pytest

from games.engine import Feedback, Turn, describe_secret, describe_turn
from tests.released import python_surface, site_surface
from tests.released.compare import breaks
from tests.released.releases import RELEASES, read


@pytest.mark.parametrize("release", RELEASES)
def test_python_names_are_kept(release):
    assert list(breaks(read(release, "python_surface"), python_surface.describe())) == []


@pytest.mark.parametrize("release", RELEASES)
def test_commands_variables_routes_and_api_are_kept(release):
    assert list(breaks(read(release, "site_surface"), site_surface.describe())) == []


def test_the_two_sentences_are_kept():
    turn = Turn((2, 2, 5, 3), Feedback(2, 1))
    assert describe_turn(3, turn) == "Guess 3: green, green, purple, blue. 2 black, 1 white."
    assert describe_secret((0, 2, 2, 3)) == "The code was red, green, green, blue."
