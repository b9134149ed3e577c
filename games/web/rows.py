"""Rows and notes, as every board draws them."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from games.engine import (
    Code,
    Feedback,
    Misfit,
    PlayerError,
    Rules,
    Turn,
    disagreements,
    peg_marks,
    to_keys,
)
from games.engine.scoring import Mark
from games.web.wording import color_names, describe_misfit, describe_turn, read_code


class Row(NamedTuple):
    number: int
    guess: Code
    feedback: Feedback

    @property
    def keys(self) -> str:
        return to_keys(self.guess)

    @property
    def sentence(self) -> str:
        return describe_turn(self.number, Turn(self.guess, self.feedback))


def rows_of(turns: Iterable[Turn]) -> list[Row]:
    return [Row(number, *turn) for number, turn in enumerate(turns, start=1)]


def marks_by_peg(code: Code, turns: Iterable[Turn]) -> dict[int, tuple[Mark | None, ...]]:
    """For each row's number, what each of its pegs earns against this code."""
    return {number: peg_marks(code, guess) for number, (guess, _) in enumerate(turns, start=1)}


class Place(NamedTuple):
    label: str
    colors: list[tuple[str, str]]
    """The key of each color of the game, and its class: none, `out` or `struck`."""


def places_of(
    rules: Rules, places: Iterable[Collection[int]], struck: Sequence[Collection[int]] = ()
) -> list[Place]:
    """`struck` has, for each place, the colors whose ruling out is to be noticed."""

    def state(peg: int, place: int, possible: Collection[int]) -> str:
        if peg in possible:
            return ""
        return "struck" if struck and peg in struck[place] else "out"

    return [
        Place(
            gettext("Place %(number)s: %(colors)s")
            % {"number": place + 1, "colors": color_names(tuple(sorted(possible)))},
            [(color.key, state(peg, place, possible)) for peg, color in enumerate(rules.palette)],
        )
        for place, possible in enumerate(places)
    ]


class MisfitPicture(NamedTuple):
    """A code that cannot fit, beside the row that rules it out."""

    code: Code
    row: Row
    marks: tuple[str | None, ...]
    """What each peg of the row would have earned."""
    sentence: str


def picture_misfit(
    code: Code, turns: Sequence[Turn], *, rather: Collection[int] = ()
) -> MisfitPicture | None:
    """Beside the first row that rules the code out, or `rather` one of those. None if it fits."""
    if not (would_earn := disagreements(code, turns)):
        return None
    number = min(would_earn.keys() & rather or would_earn)
    row = rows_of(turns)[number - 1]
    misfit = Misfit(number, would_earn[number], row.feedback)
    return MisfitPicture(code, row, peg_marks(code, row.guess), describe_misfit(misfit))


def picture_refusal(
    error: PlayerError, rules: Rules, turns: Sequence[Turn], typed: str
) -> MisfitPicture | None:
    """The picture for a typed code, if it was refused because it does not fit."""
    is_misfit = error.code in {"misfit", "hard_mode_misfit"}
    return picture_misfit(read_code(rules, typed), turns) if is_misfit else None
