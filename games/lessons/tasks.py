"""Tasks with answers to choose from. Each `ask_…` makes one of a position, if that suits it."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext

from games.engine import Code, Feedback, Rules, Turn, peg_marks, score
from games.engine.language import capitalized
from games.solver.position import Position
from games.solver.reasons.steps import Step
from games.solver.replies import as_code
from games.web.wording import color_name


class Setup(NamedTuple):
    rules: Rules
    secret: Code
    turns: tuple[Turn, ...]

    @property
    def codes(self) -> list[Code]:
        """Those that fit."""
        return list(_codes_that_fit(self.rules, self.turns))


@lru_cache(maxsize=32)
def _codes_that_fit(rules: Rules, turns: tuple[Turn, ...]) -> tuple[Code, ...]:
    return tuple(map(as_code, Position.after_all(rules, turns).sample))


@dataclass(frozen=True)
class Choice:
    """A button, which shows pegs, marks or a number, and what it leads to."""

    is_right: bool
    pegs: Code = ()
    marks: Feedback | None = None
    number: int | None = None
    why: tuple[str, ...] = ()
    supposed: Code = ()
    """A code to put at the top of the board. Each peg then shows the mark that it would earn."""


@dataclass(frozen=True)
class ChoiceTask:
    setup: Setup
    question: str
    choices: list[Choice]
    step: Step | None = None
    """The reasoning that answers it."""
    steps_before: Sequence[Step] = ()
    """How the facts that it relies on became known."""
    asks_for_marks: bool = False
    """Then the code is shown, and the marks are not."""

    @property
    def answer(self) -> Choice:
        return next(choice for choice in self.choices if choice.is_right)


def ask_for_marks(setup: Setup, rng: Random) -> ChoiceTask | None:
    rules, secret, [(guess, earned)] = setup
    why = _peg_by_peg(secret, guess)
    # The largest board has the hard case: a color of which the guess has more than the code.
    has_spare_peg = any(guess.count(color) > secret.count(color) > 0 for color in guess)
    if not sum(earned) or has_spare_peg != (rules.pegs > 3):
        return None
    possible = {score(rules.random_code(rng), guess) for _ in range(50)} - {earned}
    nearest = sorted(possible, key=lambda m: (abs(m[0] - earned[0]) + abs(m[1] - earned[1]), m))
    offered = sorted([earned, *rng.sample(nearest[:4], min(len(nearest), 3))])
    choices = [Choice(each == earned, marks=each, why=why, supposed=secret) for each in offered]
    return ChoiceTask(
        setup, gettext("Which marks does this guess earn?"), choices, asks_for_marks=True
    )


def _peg_by_peg(secret: Code, guess: Code) -> tuple[str, ...]:
    lines = []
    for color, mark in zip(guess, peg_marks(secret, guess), strict=True):
        if mark == "black":
            words = gettext("%(color)s is in the right place: a black mark.")
        elif mark == "white":
            words = gettext("%(color)s belongs in another place: a white mark.")
        elif color in secret:
            words = gettext("The code has no %(color)s peg left to match this one: no mark.")
        else:
            words = gettext("%(color)s is not in the code: no mark.")
        lines.append(capitalized(words % {"color": color_name(color)}))
    return tuple(lines)
