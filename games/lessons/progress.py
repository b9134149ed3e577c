"""Where a player is on the path of lessons."""

from typing import NamedTuple

from django.db import transaction
from django.utils import timezone

from games.lessons.lesson import Lesson
from games.lessons.path import CHAPTERS, LESSONS, MAIN_PATH, Chapter
from games.players.locks import lock_player
from games.players.models import Player


class LessonStatus(NamedTuple):
    lesson: Lesson
    tasks_done: int

    @property
    def is_done(self) -> bool:
        return self.tasks_done >= len(self.lesson.patterns)

    @property
    def is_under_way(self) -> bool:
        return bool(self.tasks_done) and not self.is_done


class ChapterStatus(NamedTuple):
    chapter: Chapter
    lessons: list[LessonStatus]
    more: list[LessonStatus]


class Path(NamedTuple):
    chapters: list[ChapterStatus]
    current: LessonStatus | None
    """None once the chapters are done."""
    is_begun: bool


def status_of(player: Player, lesson: Lesson) -> LessonStatus:
    stored = player.lessons.filter(lesson=lesson.name).first()
    return LessonStatus(lesson, stored.tasks_done if stored else 0)


def path_of(player: Player) -> Path:
    done = dict(player.lessons.order_by("updated").values_list("lesson", "tasks_done"))
    statuses = {name: LessonStatus(lesson, done.get(name, 0)) for name, lesson in LESSONS.items()}
    chapters = [
        ChapterStatus(
            chapter,
            lessons=[statuses[lesson.name] for lesson in chapter.lessons],
            more=[statuses[lesson.name] for lesson in chapter.more],
        )
        for chapter in CHAPTERS
    ]
    # The search starts at the latest lesson, and comes back to any that were skipped.
    latest = LESSONS[[*done][-1]] if done else MAIN_PATH[0]
    start = MAIN_PATH.index(latest) if latest in MAIN_PATH else 0
    in_order = (statuses[each.name] for each in [latest, *MAIN_PATH[start:], *MAIN_PATH[:start]])
    return Path(chapters, next((each for each in in_order if not each.is_done), None), bool(done))


@transaction.atomic
def finish_task(*, player: Player, lesson: Lesson, number: int) -> None:
    """Only the next task counts. Doing one again takes nothing away, and none can be skipped."""
    player = lock_player(player)
    if number == status_of(player, lesson).tasks_done + 1:
        defaults = {"tasks_done": number, "updated": timezone.now()}
        player.lessons.update_or_create(lesson=lesson.name, defaults=defaults)


def start_afresh(*, player: Player, lesson: Lesson) -> None:
    stored = player.lessons.filter(lesson=lesson.name)
    stored.filter(tasks_done__gte=len(lesson.patterns)).update(was_done=True)
    stored.update(tasks_done=0, updated=timezone.now())
