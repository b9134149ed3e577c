"""What a lesson asks. Each `ask_…` makes a question of a position, or None if it does not suit."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import permutations, product
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext

from games.engine import Code, Feedback, Rules, Turn, disagreements, find_misfit, peg_marks, score
from games.engine.language import capitalized
from games.solver.position import Position
from games.solver.reasons.steps import Step
from games.web.wording import color_name, describe_misfit

_OTHER_CHOICES = 2
_MOST_CODES_TO_CHOOSE_FROM = 4


class Setup(NamedTuple):
    rules: Rules
    secret: Code
    turns: tuple[Turn, ...]

    @property
    def codes(self) -> list[Code]:
        """Those that fit."""
        listed = Position.after_all(self.rules, self.turns).list_codes()
        return sorted(map(tuple, listed.tolist()))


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
    wrong_row: int | None = None
    replies: Mapping[Code, Feedback] = field(default_factory=dict)
    """The marks that it would get from each other code."""


@dataclass(frozen=True)
class Task:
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


def ask_for_marks(setup: Setup, rng: Random) -> Task | None:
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
    return Task(setup, gettext("Which marks does this guess earn?"), choices, asks_for_marks=True)


def ask_which_fits(setup: Setup, rng: Random) -> Task | None:
    rules, secret, turns = setup
    # A code that only one row rules out makes the player check them all.
    others = {each for code in (secret, rng.choice(setup.codes)) for each in _near(rules, code)}
    near = sorted(code for code in others if len(disagreements(code, turns)) == 1)
    if len(near) < _OTHER_CHOICES:
        return None
    fits = gettext("With this code at the top, every row’s marks come out right.")
    choices = [Choice(True, pegs=secret, why=(fits,), supposed=secret)]
    for code in rng.sample(near, _OTHER_CHOICES):
        if misfit := find_misfit(code, turns):
            why = (describe_misfit(misfit),)
            choices.append(Choice(False, code, why=why, supposed=code, wrong_row=misfit.number))
    rng.shuffle(choices)
    return Task(setup, gettext("Which of these could be the code?"), choices)


def ask_for_a_good_guess(setup: Setup, rng: Random) -> Task | None:
    if not 3 <= len(codes := setup.codes) <= _MOST_CODES_TO_CHOOSE_FROM:
        return None
    choices = []
    for guess in codes:
        replies = {code: score(code, guess) for code in codes if code != guess}
        if is_right := len(set(replies.values())) == len(replies):
            why = gettext(
                "It may win at once. If not, its marks tell you which code is the right one, "
                "because each of the others gives it different marks:"
            )
        else:
            why = gettext(
                "Some of the others would give it the same marks, "
                "so you might still not know the code:"
            )
        choices.append(Choice(is_right, pegs=guess, why=(why,), replies=replies))
    if len({choice.is_right for choice in choices}) == 1:
        return None
    return Task(setup, gettext("Only these codes fit. Which is a good one to try?"), choices)


def _near(rules: Rules, code: Code) -> Iterator[Code]:
    """The same pegs in any order, and the same order with one peg changed."""
    yield from permutations(code)
    for place, color in product(range(rules.pegs), range(rules.colors)):
        yield *code[:place], color, *code[place + 1 :]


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
