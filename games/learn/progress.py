"""Where a player is: on the path of lessons, and among the levels of puzzle."""

from dataclasses import asdict
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.common.locks import lock_player
from games.engine import Rules, Status
from games.models.exercise import Exercise
from games.models.game import Game
from games.models.player import Player
from games.solver.puzzles import LEVELS

from .lessons import LESSONS, PATH, Lesson

# So many clean solves in a row lead up a level, and so many misses down.
_RUN = 3


class Stage(NamedTuple):
    lesson: Lesson
    tasks_done: int

    @property
    def is_done(self) -> bool:
        return self.tasks_done >= len(self.lesson.patterns)


class Path(NamedTuple):
    stages: list[Stage]
    current: Stage | None
    """None once every lesson is done."""
    has_won_since: bool
    """Whether a Classic game was won after that. The path ends with it."""

    @property
    def lessons_done(self) -> int:
        return sum(stage.is_done for stage in self.stages)


def path_of(player: Player) -> Path:
    stored = {each.lesson: each for each in player.lessons.order_by("updated")}
    stages = [
        Stage(each, stored[each.name].tasks_done if each.name in stored else 0) for each in PATH
    ]
    # The way on starts at the latest lesson, and comes round to any that were skipped.
    latest = PATH.index(LESSONS[[*stored][-1]]) if stored else 0
    if current := next((s for s in stages[latest:] + stages[:latest] if not s.is_done), None):
        return Path(stages, current, has_won_since=False)
    wins = Game.objects.broken_by(player).filter(status=Status.WON, **asdict(Rules()))
    return Path(stages, None, wins.filter(finished__gt=stored[PATH[-1].name].updated).exists())


@transaction.atomic
def finish_task(*, player: Player, lesson: Lesson, number: int) -> None:
    """Doing a task again takes nothing away."""
    lessons = lock_player(player).lessons
    if not lessons.filter(lesson=lesson.name, tasks_done__gte=number).exists():
        defaults = {"tasks_done": number, "updated": timezone.now()}
        lessons.update_or_create(lesson=lesson.name, defaults=defaults)


def latest_puzzles(player: Player) -> list[Exercise]:
    return list(player.exercises.puzzles().order_by("-due", "-pk")[:_RUN])


def puzzle_level(latest: list[Exercise]) -> int:
    """The level of the latest puzzle, or the next one up or down after a run at that level."""
    if not (level := latest[0].level if latest else 0):
        return LEVELS[0]
    run = [puzzle for puzzle in latest if puzzle.level == level and not puzzle.is_open]
    missed = [p for p in run if p.state == Exercise.State.MISSED or p.wrong_answers]
    clean = [puzzle for puzzle in run if puzzle not in missed and not puzzle.steps_shown]
    if len(clean) == _RUN:
        return min(level + 1, LEVELS[-1])
    return max(level - 1, LEVELS[0]) if len(missed) == _RUN else level
