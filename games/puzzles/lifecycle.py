from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player
from games.puzzles.models import Exercise, PuzzleRating, rating_of
from games.puzzles.rating import Rating
from games.puzzles.services.puzzles import count_toward_rating
from games.web.schemas import TurnOut


@register
class _Exercises(Lifecycle):
    stakes = [Stakes(Exercise, ("player",)), Stakes(PuzzleRating, ("player",))]

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        _merge_ratings(guest, owner)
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


def _merge_ratings(guest: Player, owner: Player) -> None:
    """The guest's results count as if the account had played them now, each puzzle once."""
    ratings = PuzzleRating.objects.all()
    if not ratings.filter(player=owner).exists():
        ratings.filter(player=guest).update(player=owner)
        return
    guests = rating_of(guest)
    ratings.filter(player=guest).delete()
    # A guest who solved puzzles before there were ratings began above the usual start.
    start = guests.points - sum(puzzle.change or 0 for puzzle in guest.exercises.rated())
    if start > Rating().points:
        ratings.filter(player=owner, points__lt=start).update(points=start)
    met = owner.exercises.rated().values("source")
    guest.exercises.rated().filter(source__in=met).update(points=None)
    for puzzle in guest.exercises.rated().reverse():
        count_toward_rating(puzzle, owner)
        puzzle.save()
    ratings.filter(player=owner, best_run__lt=guests.best_run).update(best_run=guests.best_run)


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
