"""Exercises, and how many were solved."""

from dataclasses import dataclass
from typing import NamedTuple
from uuid import UUID

from django.utils.translation import gettext, gettext_lazy, ngettext, pgettext

from games.engine import Code, Rules, from_keys
from games.models.columns import SETTINGS
from games.players.models import Player
from games.puzzles.models import Exercise
from games.web.rows import Row, rows_of
from games.web.wording import rules_name

_ENDGAMES = {1: gettext_lazy("This is the last row."), 2: gettext_lazy("Only two rows are left.")}


@dataclass(frozen=True)
class ExerciseView:
    id: UUID
    rules: Rules
    is_puzzle: bool
    rows: list[Row]
    is_open: bool
    is_solved: bool
    is_slight: bool
    wrong_answers: int
    answer: Code | None
    """None while the exercise is open."""
    level: int = 0
    steps_shown: int = 0

    @property
    def title(self) -> str:
        if self.is_puzzle:
            return gettext("%(rules)s puzzle") % {"rules": rules_name(self.rules)}
        return gettext("One of your positions")

    @property
    def task(self) -> str:
        if self.is_puzzle and self.level == 3:
            return gettext("One code fits. You will have to suppose something, and check it.")
        if self.is_puzzle:
            return gettext("Exactly one code fits these rows. Find it.")
        if not self.rows:
            return gettext("Play a strong first guess.")
        endgame = _ENDGAMES.get(self.rules.rounds - len(self.rows), "")
        task = gettext("Play your best next guess. Colors and places are shuffled.")
        return f"{task} {endgame}".strip()

    @property
    def headline(self) -> str:
        if not self.is_puzzle:
            return (
                gettext("Well played") if self.is_solved else pgettext("a wrong answer", "Not yet")
            )
        return gettext("That is the code") if self.is_solved else gettext("Here is the code")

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
        if not self.is_solved:
            return gettext("The steps show how to get there.")
        if self.steps_shown:
            return gettext("You found it, with some help.")
        if not self.wrong_answers:
            return gettext("You found it at once.")
        return ngettext(
            "You found it after %(count)s wrong answer.",
            "You found it after %(count)s wrong answers.",
            self.wrong_answers,
        ) % {"count": self.wrong_answers}


class TrainingFigures(NamedTuple):
    due: int
    """Mistakes that wait to be tried."""
    later: int
    mended: int
    puzzles: int
    """Those solved."""
    at_once: int


def present_exercise(exercise: Exercise) -> ExerciseView:
    return ExerciseView(
        id=exercise.public_id,
        rules=exercise.rules,
        is_puzzle=exercise.is_puzzle,
        rows=rows_of(exercise.turns),
        is_open=exercise.is_open,
        is_solved=exercise.state == Exercise.State.SOLVED,
        is_slight=exercise.is_slight,
        wrong_answers=exercise.wrong_answers,
        level=exercise.level,
        steps_shown=exercise.steps_shown,
        answer=None if exercise.is_open else from_keys(exercise.answer),
    )


def training_figures(player: Player) -> TrainingFigures:
    mistakes, solved = player.exercises.mistakes(), Exercise.State.SOLVED
    puzzles = player.exercises.filter(is_puzzle=True, state=solved)
    due = mistakes.due().count()
    return TrainingFigures(
        due=due,
        later=mistakes.open().count() - due,
        mended=mistakes.filter(state=solved).values("original", *SETTINGS).distinct().count(),
        puzzles=puzzles.count(),
        at_once=puzzles.filter(wrong_answers=0, steps_shown=0).count(),
    )
