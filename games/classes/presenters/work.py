"""How far pupils are with their work. It is read from their play, so it cannot drift."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

from django.db.models import Count, F
from django.template.defaultfilters import date as format_date
from django.utils import timezone
from django.utils.translation import gettext, ngettext, pgettext

from games.classes.models import Work
from games.engine import Status
from games.lessons.lesson import Lesson
from games.lessons.models import LessonProgress
from games.lessons.path import LESSONS
from games.play.models import Game
from games.play.outcome import outcome_for
from games.players.models import Player
from games.puzzles.ideas import IDEA_TITLES
from games.puzzles.models import Exercise
from games.solver.ideas import Idea
from games.web.wording import listed

TasksDone = defaultdict[int, dict[str, int]]
"""By a player's id, and then by a lesson's name. A lesson that was ever done counts as done."""


class WorkView(NamedTuple):
    work: Work

    @property
    def lessons(self) -> list[Lesson]:
        return [LESSONS[name] for name in self.work.lessons.split()]

    @property
    def parts(self) -> int:
        return len(self.lessons) + self.work.puzzles + bool(self.work.challenge_id)

    @property
    def title(self) -> str:
        day = self.work.due or timezone.localdate(self.work.created)
        words = gettext("For %(day)s") if self.work.due else gettext("Set on %(day)s")
        return words % {"day": format_date(day, gettext("D, M j"))}

    @property
    def puzzles(self) -> str:
        work, count = self.work, self.work.puzzles
        if work.idea:
            words = ngettext(
                "%(count)s puzzle on “%(idea)s”", "%(count)s puzzles on “%(idea)s”", count
            )
            return words % {"count": count, "idea": IDEA_TITLES[Idea(work.idea)]}
        if work.level:
            words = ngettext(
                "%(count)s puzzle of level %(level)s", "%(count)s puzzles of level %(level)s", count
            )
        else:
            words = ngettext("%(count)s puzzle", "%(count)s puzzles", count)
        return words % {"count": count, "level": work.level}

    @property
    def summary(self) -> str:
        count = len(self.lessons)
        lessons = ngettext("%(count)s lesson", "%(count)s lessons", count) % {"count": count}
        parts = [(lessons, count), (self.puzzles, self.work.puzzles)]
        parts.append((gettext("a code"), bool(self.work.challenge_id)))
        return listed(words for words, is_set in parts if is_set)


class Go(NamedTuple):
    """A pupil's game on the code."""

    status: Status
    length: int
    game_id: int

    @property
    def result(self) -> int | str:
        """The guesses that broke the code, or else a word."""
        if self.status is Status.PLAYING:
            return gettext("Unfinished")
        return self.length if self.status is Status.WON else self.badge

    @property
    def badge(self) -> str:
        return outcome_for("onlooker", self.status, self.length).badge


class Progress(NamedTuple):
    """Of one pupil, in one piece of work."""

    view: WorkView
    lessons_left: list[Lesson]
    puzzles: int
    go: Go | None

    @property
    def has_puzzles_left(self) -> bool:
        return self.puzzles < self.view.work.puzzles

    @property
    def has_played_code(self) -> bool:
        return self.go is not None and self.go.status is not Status.PLAYING

    @property
    def parts_done(self) -> int:
        return len(self.view.lessons) - len(self.lessons_left) + self.puzzles + self.has_played_code

    @property
    def is_done(self) -> bool:
        return self.parts_done == self.view.parts

    @property
    def words(self) -> str:
        return (
            pgettext("a lesson", "Done")
            if self.is_done
            else out_of(self.parts_done, self.view.parts)
        )


def out_of(number: int, length: int) -> str:
    return gettext("%(number)s of %(length)s") % {"number": number, "length": length}


def tasks_done_by(player_ids: Collection[int]) -> TasksDone:
    done: TasksDone = defaultdict(dict)
    stored = LessonProgress.objects.filter(player__in=player_ids)
    for player, name, tasks, was_done in stored.values_list(
        "player", "lesson", "tasks_done", "was_done"
    ):
        done[player][name] = len(LESSONS[name].patterns) if was_done else tasks
    return done


def progress_in(
    work: Sequence[Work], tasks_done: TasksDone, player_ids: Collection[int]
) -> dict[int, list[Progress]]:
    """For each player, their progress in each piece of work. It takes two queries."""
    counts = {f"work_{each.pk}": Count("pk", filter=each.counts_puzzle) for each in work}
    puzzles = Exercise.objects.filter(
        player__in=player_ids, is_puzzle=True, state=Exercise.State.SOLVED
    )
    solved = {row["player"]: row for row in puzzles.values("player").annotate(**counts)}
    codes = [each.challenge_id for each in work]
    games = Game.objects.filter(breaker__in=player_ids, challenge__in=codes)
    goes: dict[tuple[int, int | None], Go] = {
        (player, code): Go(Status(status), length, game_id)
        for player, code, status, length, game_id in games.values_list(
            "breaker", "challenge", "status", "length", "pk"
        )
    }

    def progress(view: WorkView, player: int) -> Progress:
        done = tasks_done[player]
        left = [each for each in view.lessons if done.get(each.name, 0) < len(each.patterns)]
        count = solved[player][f"work_{view.work.pk}"] if player in solved else 0
        go = goes.get((player, view.work.challenge_id))
        return Progress(view, left, min(count, view.work.puzzles), go)

    return {player: [progress(WorkView(each), player) for each in work] for player in player_ids}


def own_work(player: Player) -> list[Progress]:
    """In all the player's classes, the earliest day first."""
    if not player.has_host:
        return []
    theirs = Work.objects.filter(school_class__pupils__player=player).select_related("school_class")
    if not (work := list(theirs.order_by(F("due").asc(nulls_last=True), "pk"))):
        return []
    return progress_in(work, tasks_done_by([player.pk]), [player.pk])[player.pk]
