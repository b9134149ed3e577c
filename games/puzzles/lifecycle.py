from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player
from games.puzzles.models import Exercise
from games.web.schemas import TurnOut


@register
class _Exercises(Lifecycle):
    stakes = [Stakes(Exercise, ("player",))]

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        """Of two that ask the same, the guest's stays, since it may be on the screen."""
        for exercise in guest.exercises.open():
            for twin in owner.exercises.like(exercise):
                owner.forwardings.create(former=twin.public_id, successor=exercise.public_id)
                twin.delete()
        guest.exercises.update(player=owner)
        return ()

    def export(self, player: Player) -> Iterable[Section]:
        return [Section("exercises", player.exercises.order_by("pk"), _describe)]


def _describe(exercise: Exercise) -> dict[str, Any]:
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
