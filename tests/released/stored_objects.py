"""What is stored but is in no JSON answer. It runs in a release, so it imports no test code."""

from accounts.models import User
from games.challenges.models import Challenge
from games.engine import to_keys
from games.gatherings.models import Gathering, Round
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
        "challenges": _challenges(),
        "matches": {match.token: _match(match) for match in Match.objects.order_by("pk")},
    }


def _game(game):
    return _pick(game, ("level", "leg")) | {
        "secret": to_keys(game.board.secret),
        "challenge": game.challenge and game.challenge.token,
        "match": game.match and game.match.token,
    }


def _challenges():
    """By token. Until 1.3, a gathering's lobby and its puzzles were stored as challenges too."""
    lobbies = {each.token: _challenge(each, None, each.host_id) for each in Gathering.objects.all()}
    puzzles = {
        each.token: _challenge(each, each.solution, each.gathering.host_id)
        for each in Round.objects.filter(challenge=None)
    }
    codes = {
        each.token: _challenge(each, each.secret, each.maker_id, each.day)
        for each in Challenge.objects.all()
    }
    return lobbies | puzzles | codes


def _challenge(stored, secret, maker_id, day=None):
    return {"secret": secret, "day": day, "maker_id": maker_id} | _pick(stored.rules, _RULES)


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
