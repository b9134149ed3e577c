"""An exercise as its player sees it."""

from dataclasses import dataclass
from typing import Any

from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from games.coach.presenters.reasons import walk_to
from games.engine import Code, Rules, from_keys
from games.puzzles.help import help_for
from games.puzzles.ladder import puzzles_by_key
from games.puzzles.models import Exercise
from games.solver import count_remaining
from games.solver.reasons.notes import Notes
from games.web import solving
from games.web.rows import Row, rows_of
from games.web.wording import figure, joined
from games.web.wording.formats import TRANSLATED

_ENDGAMES = {1: gettext_lazy("This is the last row."), 2: gettext_lazy("Only two rows are left.")}


@dataclass(frozen=True)
class ExerciseView:
    address: str
    """Where its forms are sent."""
    unsaved: dict[str, str]
    """The fields that they must add, for a puzzle that is not yet stored."""
    position: str
    rules: Rules
    is_puzzle: bool
    rows: list[Row]
    is_open: bool
    is_solved: bool
    is_slight: bool
    answer: Code | None
    """None while the exercise is open."""
    steps_shown: int
    fitting: int
    """How many codes fit a puzzle. A mistake's page does not ask."""
    is_rated: bool
    change: int | None
    topic: str
    is_off_topic: bool
    """Whether the player asked for an idea that this puzzle, which was open then, does not use."""

    @property
    def title(self) -> str:
        return gettext("Puzzles") if self.is_puzzle else gettext("One of your positions")

    @property
    def will_count(self) -> bool:
        """Whether the next thing that the player does moves their rating."""
        return self.is_rated and self.change is None

    @property
    def task(self) -> str:
        if self.is_puzzle and self.fitting == 1:
            return gettext("Exactly one code fits these rows. Find it.")
        if self.is_puzzle:
            return gettext("Find a code that would give every row its marks.")
        if not self.rows:
            return gettext("Play a strong first guess.")
        endgame = _ENDGAMES.get(self.rules.rounds - len(self.rows), "")
        task = gettext("Play your best next guess. Colors and places are shuffled.")
        return joined(task, endgame)

    @property
    def headline(self) -> str:
        if not self.is_puzzle:
            return (
                gettext("Well played") if self.is_solved else pgettext("a wrong answer", "Not yet")
            )
        if self.is_solved:
            return gettext("That fits every row")
        return gettext("Here is the code") if self.fitting == 1 else gettext("A code that fits")

    @property
    def remark(self) -> str:
        if not self.is_puzzle and self.is_slight and self.is_solved:
            return gettext("That is better than your guess in the game.")
        if not self.is_puzzle and self.is_slight:
            return gettext(
                "Your guess in the game was already Good, so this one had to be better still."
            )
        if not self.is_puzzle:
            return (
                gettext("This position is retired.")
                if self.is_solved
                else gettext("It will come back later.")
            )
        if self.fitting == 1:
            return gettext("No other code fits.")
        return ngettext(
            "%(count)s other code fits too.", "%(count)s other codes fit too.", self.fitting - 1
        ) % {"count": figure(self.fitting - 1)}


def present_exercise(exercise: Exercise) -> ExerciseView:
    shown = {"source": exercise.source, "position": exercise.position}
    return ExerciseView(
        address=exercise.get_absolute_url() if exercise.pk else reverse("games:puzzles"),
        unsaved={} if exercise.pk else shown,
        position=exercise.position,
        rules=exercise.rules,
        is_puzzle=exercise.is_puzzle,
        rows=rows_of(exercise.turns),
        is_open=exercise.is_open,
        is_solved=exercise.state == Exercise.State.SOLVED,
        is_slight=exercise.is_slight,
        answer=None if exercise.is_open else from_keys(exercise.answer),
        steps_shown=exercise.steps_shown,
        fitting=_codes_that_fit(exercise) if exercise.is_puzzle else 0,
        is_rated=exercise.difficulty is not None,
        change=exercise.change,
        topic=exercise.topic,
        is_off_topic=bool(exercise.topic) and exercise.topic not in exercise.ideas.split(),
    )


def _codes_that_fit(puzzle: Exercise) -> int:
    stored = puzzles_by_key().get(puzzle.source)
    return stored.fitting if stored else count_remaining(puzzle.rules, puzzle.turns)


def present_help(puzzle: Exercise, number: int) -> dict[str, Any]:
    """The line of help with this number. Raises SolverBusy.

    Help leads to the answer, so an open puzzle shows only the lines that were asked for.
    """
    allowed = min(number, puzzle.steps_shown) if puzzle.is_open else number
    return walk_to(allowed, help_for(puzzle.rules, puzzle.turns))


def present_wrong_note(puzzle: Exercise, notes: Notes, number: int) -> dict[str, Any]:
    """It is help too, so it is empty until the player has asked for some. Raises SolverBusy."""
    if not (
        puzzle.steps_shown and (wrong := solving.wrong_note(puzzle.rules, puzzle.turns, notes))
    ):
        return {}
    lines = wrong.lines(puzzle.turns, TRANSLATED)
    return {"wrong_note": wrong} | walk_to(max(number, 1), lines)
