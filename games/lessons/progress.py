"""Where a player is on the path of lessons."""

from dataclasses import asdict
from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.engine import Rules, Status
from games.lessons.path import LESSONS, PATH, Lesson
from games.play.models import Game
from games.players.locks import lock_player
from games.players.models import Player


class LessonStatus(NamedTuple):
    lesson: Lesson
    tasks_done: int

    @property
    def is_done(self) -> bool:
        return self.tasks_done >= len(self.lesson.patterns)


class Path(NamedTuple):
    stages: list[LessonStatus]
    current: LessonStatus | None
    """None once every lesson is done."""
    has_won_since: bool
    """Whether a Classic game was won after that. The path ends with it."""

    @property
    def lessons_done(self) -> int:
        return sum(stage.is_done for stage in self.stages)


def path_of(player: Player) -> Path:
    stored = {each.lesson: each for each in player.lessons.order_by("updated")}
    stages = [
        LessonStatus(each, stored[each.name].tasks_done if each.name in stored else 0)
        for each in PATH
    ]
    # The search starts at the latest lesson, and comes back to any that were skipped.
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
