"""All that the site keeps about a player, as JSON."""

from dataclasses import asdict
from typing import Any

from games.api.schemas import GameOut, TurnOut
from games.engine import to_keys
from games.models import Exercise, Game, Match, Player, Token
from games.presenters import (
    GameView,
    MatchView,
    present_all,
    present_challenge,
    present_matches,
    sent_challenges,
)

from .models import User
from .schemas import RecordOut


def export_of(player: Player, user: User | None) -> dict[str, Any]:
    games = Game.objects.seating(player).for_display().order_by("created", "pk")
    views = present_all(games.iterator(chunk_size=500), player)
    matches = Match.objects.involving(player).for_display().order_by("pk")
    return {
        "player": str(player) if player else None,
        "name": player.name or None,
        "account": _account(user) if user else None,
        "record": RecordOut.of(player).model_dump(mode="json"),
        "games": [_game(game) for game in views],
        "matches": [_match(match) for match in present_matches(matches, player)],
        "challenges": _challenges(player),
        "gatherings": _memberships(player),
        "exercises": [_exercise(each) for each in player.exercises.order_by("pk")],
    }


def _game(game: GameView) -> dict[str, Any]:
    accuracy = game.accuracy.value if game.accuracy else None
    return GameOut.of(game).model_dump(mode="json") | {"accuracy": accuracy}


def _memberships(player: Player) -> list[dict[str, Any]]:
    return [
        {"name_given_by_host": member.name or None, "removed": member.removed}
        for member in player.memberships.order_by("pk")
    ]


def _exercise(exercise: Exercise) -> dict[str, Any]:
    return {
        "kind": "puzzle" if exercise.is_puzzle else "mistake",
        "rules": asdict(exercise.rules),
        "turns": [TurnOut.of(turn).model_dump() for turn in exercise.turns],
        "state": exercise.state,
        "answer": exercise.answer or None,
        "wrong_answers": exercise.wrong_answers,
        "due": exercise.due,
    }


def _account(user: User) -> dict[str, Any]:
    token = Token.objects.filter(player__user=user).first()
    return {
        "username": user.username,
        "email": user.email or None,
        "joined": user.date_joined,
        "last_login": user.last_login,
        "token_created": token.created if token else None,
    }


def _match(match: MatchView) -> dict[str, Any]:
    return {
        "link": match.url,
        "opponent": match.opponent or None,
        "rules": asdict(match.rules),
        "length": match.length,
        "stage": match.stage,
        "resigned": match.was_resigned,
        "timed_out": match.timed_out,
        "my_points": match.my_points,
        "their_points": match.their_points,
        "games": [leg.game_id for leg in match.legs],
        "created": match.created,
    }


def _challenges(maker: Player) -> list[dict[str, Any]]:
    """The codes that the player set. Those that they tried are among their games."""
    challenges: Any = sent_challenges(maker).order_by("pk")
    views = [(present_challenge(challenge, maker), challenge.tries) for challenge in challenges]
    return [
        {
            "link": view.url,
            "rules": asdict(view.rules),
            "secret": to_keys(view.secret) if view.secret else None,
            "round": view.round,
            "revealed": view.is_revealed,
            "to_beat": view.to_beat or None,
            "tries": tries,
            "created": view.created,
        }
        for view, tries in views
    ]
