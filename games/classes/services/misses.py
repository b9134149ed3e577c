"""What a pupil gets wrong is kept for their host, until newer misses take its place."""

from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from django.db import transaction

from games.classes.models import Miss
from games.engine import to_keys
from games.engine.turns import write_turns
from games.gatherings.models import Round
from games.lessons.signals import TaskAnswer
from games.players.locks import lock_player
from games.players.models import Player
from games.puzzles.models import Exercise

MISSES_KEPT = 10
"""For one pupil and one lesson."""


def note_task(player: Player, answer: TaskAnswer, **signal: Any) -> None:
    if not player.has_host:
        return
    if answer.is_right:
        _mend([player.pk], [answer.lesson.name])
        return
    rules, _, turns = answer.setup
    task = {"task": answer.number, "seed": answer.seed, "position": write_turns(turns)}
    given = {"choice": answer.choice, "code": to_keys(answer.code)}
    with transaction.atomic():
        _keep(lock_player(player), answer.lesson.name, **task, **given, **asdict(rules))


def note_puzzle(player: Player, puzzle: Exercise, **signal: Any) -> None:
    if not player.has_host:
        return
    if puzzle.is_clean:
        _mend([player.pk], puzzle.ideas.split())
    elif puzzle.idea:
        code = puzzle.answer if puzzle.wrong_answers else ""
        _keep(
            player, puzzle.idea, task=0, position=puzzle.position, code=code, **asdict(puzzle.rules)
        )


def note_round(round_: Round, **signal: Any) -> None:
    """A right answer on the projector mends too. A wrong one is discussed there, and is no miss."""
    if round_.idea:
        _mend(round_.answers.filter(is_right=True).values_list("player", flat=True), [round_.idea])


def _mend(player_ids: Iterable[int], lessons: Iterable[str]) -> None:
    misses = Miss.objects.filter(pupil__player__in=player_ids, lesson__in=lessons, is_mended=False)
    misses.update(is_mended=True)


def _keep(player: Player, lesson: str, **columns: Any) -> None:
    """The same wrong answer, sent twice, is one miss. Lock the player first."""
    for pupil in player.enrollments.all():
        pupil.misses.get_or_create(lesson=lesson, **columns)
        older = pupil.misses.filter(lesson=lesson).order_by("-pk").values("pk")[MISSES_KEPT:]
        Miss.objects.filter(pk__in=older).delete()
