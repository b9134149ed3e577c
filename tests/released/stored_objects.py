"""What is stored but is in no JSON answer. It runs in a release, so it imports no test code."""

from accounts.models import User
from games.challenges.models import Challenge
from games.engine import to_keys
from games.matches.models import Match
from games.matches.presenters import present_match
from games.models import Game

_USER = ("email", "is_active", "is_staff", "date_joined")
_RULES = ("pegs", "colors", "rounds", "repeats")
_STANDING = (
    "stage",
    "length",
    "leg_number",
    "my_points",
    "their_points",
    "was_resigned",
    "is_rematch_offered",
    "has_opponent_left",
)


def describe():
    return {
        "users": {user.username: _pick(user, _USER) for user in User.objects.order_by("pk")},
        "games": {str(game.public_id): _game(game) for game in Game.objects.order_by("pk")},
        "challenges": {each.token: _challenge(each) for each in Challenge.objects.order_by("pk")},
        "matches": {match.token: _match(match) for match in Match.objects.order_by("pk")},
    }


def _game(game):
    return _pick(game, ("level", "leg")) | {
        "secret": to_keys(game.board.secret),
        "challenge": game.challenge and game.challenge.token,
        "match": game.match and game.match.token,
    }


def _challenge(challenge):
    return _pick(challenge, ("secret", "day", "maker_id")) | _pick(challenge.rules, _RULES)


def _match(match):
    seats = {"host": match.host, "other": match.other_than(match.host_id)}
    standings = {
        seat: _pick(present_match(match, player), _STANDING)
        for seat, player in seats.items()
        if player
    }
    return standings | _pick(match.rules, _RULES)


def _pick(thing, names):
    return {name: getattr(thing, name) for name in names}
