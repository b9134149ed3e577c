"""All that the site keeps about a player, as JSON."""

import json
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from http import HTTPStatus
from threading import BoundedSemaphore, Lock
from typing import Any

from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import F, QuerySet
from django.urls import reverse
from django.utils.translation import gettext_lazy

from games.api.schemas import GameOut, TurnOut
from games.challenges.presenters.challenge import present_challenge, sent_challenges
from games.engine import to_keys
from games.matches.presenters.match import present_match
from games.models.challenge import LOBBY
from games.models.exercise import Exercise
from games.models.game import Game
from games.models.gathering import Member
from games.models.lesson import LessonProgress
from games.models.match import Match
from games.models.player import Player
from games.models.token import Token
from games.play.presenters.game import present
from games.refusals import Refusal
from games.transactions import slow_step

from .models import User
from .schemas import RecordOut

MOST_EXPORTS = 4
"""How many one process runs at once. Each holds a server thread."""

_AT_ONCE = 50
_places, _working = BoundedSemaphore(MOST_EXPORTS), Lock()


def export_of(player: Player, user: User | None) -> Iterator[str]:
    """Return the JSON in pieces, so that a long record needs little memory. Raises Refusal."""

    def holding_a_place() -> Iterator[str]:
        if not _places.acquire(blocking=False):
            reason = gettext_lazy("Other downloads are under way. Try again in a moment.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, reason, "exports_busy", retry_after=10)
        try:
            yield ""
            yield from _pieces(player, user)
        finally:
            _places.release()

    # Started here, so that it refuses before the answer begins, and lets go if that is never read.
    next(pieces := holding_a_place())
    return pieces


def _pieces(player: Player, user: User | None) -> Iterator[str]:
    head = {
        "player": str(player) if player else None,
        "name": player.name or None,
        "account": _account(user) if user else None,
        "record": RecordOut.of(player).model_dump(mode="json"),
    }
    lists: dict[str, tuple[QuerySet[Any], Callable[[Any, Player], dict[str, Any]]]] = {
        "games": (Game.objects.seating(player).for_display().order_by("created", "pk"), _game),
        "matches": (Match.objects.involving(player).for_display().order_by("pk"), _match),
        "challenges": (sent_challenges(player).exclude(number=LOBBY).order_by("pk"), _challenge),
        "gatherings": (player.memberships.order_by("pk"), _membership),
        "exercises": (player.exercises.order_by("pk"), _exercise),
        "lessons": (player.lessons.order_by("pk"), _lesson),
    }
    yield _json(head).removesuffix("}")
    for name, (rows, describe) in lists.items():
        yield f', "{name}": ['
        ids, comma = list(rows.values_list("pk", flat=True)), ""
        for start in range(0, len(ids), _AT_ONCE):
            with _giving_way():
                batch = [
                    describe(row, player)
                    for row in rows.filter(pk__in=ids[start : start + _AT_ONCE])
                ]
                written = _json(batch)[1:-1]
            if written:  # The rows may have been deleted meanwhile.
                yield comma + written
                comma = ", "
        yield "]"
    yield "}"


@contextmanager
def _giving_way() -> Iterator[None]:
    """All exports together take half of the process's time at most, so that guesses stay quick."""
    with slow_step(), _working:
        began = time.monotonic()
        yield
        with slow_step():
            time.sleep(time.monotonic() - began)


def _json(value: object) -> str:
    return json.dumps(value, cls=DjangoJSONEncoder)


def _game(stored: Game, player: Player) -> dict[str, Any]:
    game = present(stored, player, with_match=False)
    accuracy = game.accuracy.value if game.accuracy else None
    link = reverse("games:shared_game", args=[stored.share_token]) if stored.share_token else None
    return GameOut.of(game).model_dump(mode="json") | {"accuracy": accuracy, "shared_at": link}


def _membership(member: Member, player: Player) -> dict[str, Any]:
    answers = player.answers.filter(challenge__gathering=member.gathering_id).order_by("given")
    return {
        "gathering": member.gathering.name or None,
        "name": str(member),
        "name_given_by_host": member.name or None,
        "removed": member.removed,
        "answers": list(answers.values("code", round=F("challenge__number"))),
    }


def _exercise(exercise: Exercise, player: Player) -> dict[str, Any]:
    return {
        "kind": "puzzle" if exercise.is_puzzle else "mistake",
        "rules": asdict(exercise.rules),
        "turns": [TurnOut.of(turn).model_dump() for turn in exercise.turns],
        "level": exercise.level or None,
        "state": exercise.state,
        "answer": exercise.answer or None,
        "wrong_answers": exercise.wrong_answers,
        "steps_shown": exercise.steps_shown,
        "due": exercise.due,
    }


def _lesson(progress: LessonProgress, player: Player) -> dict[str, Any]:
    return {"name": progress.lesson, "tasks_done": progress.tasks_done, "updated": progress.updated}


def _account(user: User) -> dict[str, Any]:
    token = Token.objects.filter(player__user=user).first()
    return {
        "username": user.username,
        "email": user.email or None,
        "joined": user.date_joined,
        "last_login": user.last_login,
        "token_created": token.created if token else None,
    }


def _match(stored: Match, player: Player) -> dict[str, Any]:
    match = present_match(stored, player)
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


def _challenge(stored: Any, player: Player) -> dict[str, Any]:
    """A code that the player set. Those that they tried are among their games."""
    view = present_challenge(stored, player)
    return {
        "link": view.url,
        "rules": asdict(view.rules),
        "secret": to_keys(view.secret) if view.secret else None,
        "round": view.round,
        "revealed": view.is_revealed,
        "to_beat": view.to_beat or None,
        "tries": stored.tries,
        "created": view.created,
    }
