"""A class's pupils by ideas and by work. Its queries do not grow with the number of pupils."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from typing import NamedTuple

from django.db.models import Count, Q
from django.utils.translation import gettext, pgettext

from games.classes.models import Miss, Pupil, SchoolClass
from games.classes.presenters.work import Progress, WorkView, out_of, progress_in, tasks_done_by
from games.lessons.lesson import Lesson
from games.lessons.path import PATH
from games.lessons.reading import FIRST_READING

STUCK_AFTER = 3
"""So many misses on one idea, with no right answer on it since."""


class Cell(NamedTuple):
    lesson: Lesson
    tasks_done: int
    misses: int
    is_stuck: bool

    @property
    def is_done(self) -> bool:
        return self.tasks_done >= len(self.lesson.patterns)

    @property
    def tone(self) -> str:
        if self.is_stuck:
            return "stuck"
        return "done" if self.is_done else "begun" if self.tasks_done or self.misses else ""

    @property
    def words(self) -> str:
        """Empty if it has not been begun."""
        if self.is_stuck:
            return gettext("stuck")
        if self.is_done:
            return pgettext("a lesson", "Done")
        return out_of(self.tasks_done, len(self.lesson.patterns)) if self.tone else ""


class PupilLine(NamedTuple):
    pupil: Pupil
    cells: list[Cell]
    work: list[Progress]


class Trouble(NamedTuple):
    lesson: Lesson
    pupils: int


@dataclass(frozen=True)
class Grid:
    lessons: list[Lesson]
    work: list[WorkView]
    lines: list[PupilLine]

    @property
    def trouble(self) -> Trouble | None:
        """The idea on which most are stuck. In a tie, it is the earlier."""
        stuck = Counter(at for line in self.lines for at, c in enumerate(line.cells) if c.is_stuck)
        at = max(sorted(stuck), key=stuck.__getitem__, default=None)
        return None if at is None else Trouble(self.lessons[at], stuck[at])

    @property
    def work_done(self) -> list[tuple[WorkView, int]]:
        """Each piece of work, with the number of pupils who have done it."""
        return [
            (view, sum(line.work[at].is_done for line in self.lines))
            for at, view in enumerate(self.work)
        ]

    @property
    def signed_in(self) -> int:
        return sum(line.pupil.has_signed_in for line in self.lines)


def grid_of(school_class: SchoolClass) -> Grid:
    """It has the first lessons, and any other that is set or that someone has met."""
    pupils, work = list(school_class.pupils.all()), list(school_class.work.order_by("-pk"))
    players = [pupil.player_id for pupil in pupils]
    tasks_done, misses = tasks_done_by(players), _misses_in(school_class)
    met = set[str]().union(*tasks_done.values(), *misses.values())
    met |= {name for each in work for name in (*each.lessons.split(), each.idea)}
    lessons = [lesson for lesson in PATH if lesson.name in met or lesson in FIRST_READING]
    progress = progress_in(work, tasks_done, players)

    def cell(pupil: Pupil, lesson: Lesson) -> Cell:
        missed, unmended = misses[pupil.pk].get(lesson.name, (0, 0))
        done = tasks_done[pupil.player_id].get(lesson.name, 0)
        return Cell(lesson, done, missed, is_stuck=unmended >= STUCK_AFTER)

    lines = [
        PupilLine(pupil, [cell(pupil, lesson) for lesson in lessons], progress[pupil.player_id])
        for pupil in pupils
    ]
    return Grid(lessons, [*map(WorkView, work)], lines)


def _misses_in(school_class: SchoolClass) -> defaultdict[int, dict[str, tuple[int, int]]]:
    """By pupil and lesson: all misses, and those that are not mended."""
    groups = Miss.objects.filter(pupil__school_class=school_class).values_list("pupil", "lesson")
    counts = {"all": Count("pk"), "unmended": Count("pk", filter=Q(is_mended=False))}
    misses = defaultdict[int, dict[str, tuple[int, int]]](dict)
    for pupil, lesson, missed, unmended in groups.annotate(**counts):
        misses[pupil][lesson] = missed, unmended
    return misses
