from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player
from games.puzzles.models import Exercise, PuzzleRating
from games.puzzles.rating import Rating
from games.web.schemas import TurnOut


@register
class _Exercises(Lifecycle):
    stakes = [Stakes(Exercise, ("player",)), Stakes(PuzzleRating, ("player",))]

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        _keep_higher_rating(guest, owner)
        # The account's are looked at first, so that of two open twins the guest's stays: it may
        # be on the screen. A puzzle that has counted stays in any case.
        for one, other in (owner, guest), (guest, owner):
            for spare in one.exercises.open().filter(change=None):
                if twin := other.exercises.like(spare).last():
                    owner.forwardings.create(former=spare.public_id, successor=twin.public_id)
                    spare.delete()
        guest.exercises.update(player=owner)
        return ()

    def export(self, player: Player) -> Iterable[Section]:
        return [
            Section("exercises", player.exercises.order_by("pk"), _describe),
            Section("puzzle_ratings", PuzzleRating.objects.filter(player=player), _describe_rating),
        ]


def _keep_higher_rating(guest: Player, owner: Player) -> None:
    """Adding the two up would pay twice for the same climb. The other's puzzles stay solved."""
    ratings = PuzzleRating.objects.filter(player__in=[guest, owner])
    if not (higher := ratings.order_by("points").last()):
        return
    higher.best_run = max(rating.best_run for rating in ratings)
    (owner if higher.player_id == guest.pk else guest).exercises.update(points=None)
    ratings.delete()
    higher.player = owner
    higher.save()


def _describe_rating(rating: PuzzleRating) -> dict[str, Any]:
    return {name: getattr(rating, name) for name in Rating._fields}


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
        "ended": exercise.ended,
        "difficulty": exercise.difficulty,
        "idea": exercise.idea or None,
        "rating_change": exercise.change,
        "rating": exercise.points,
    }
