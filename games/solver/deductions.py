"""What the marks prove about the code. All of it is exact, on every board."""

from collections.abc import Iterable
from dataclasses import dataclass
from itertools import accumulate
from typing import NamedTuple, Self

from games.engine import Code, Rules, Turn
from games.engine.codes import name_of
from games.engine.language import IN_ENGLISH, Language

from .position import Position, consistent_position

_ORDINALS = (
    # Translators: These eight stand in "The %(place)s peg is %(color)s."
    IN_ENGLISH.gettext("first"),
    IN_ENGLISH.gettext("second"),
    IN_ENGLISH.gettext("third"),
    IN_ENGLISH.gettext("fourth"),
    IN_ENGLISH.gettext("fifth"),
    IN_ENGLISH.gettext("sixth"),
    IN_ENGLISH.gettext("seventh"),
    IN_ENGLISH.gettext("eighth"),
)


class Deduction(NamedTuple):
    """Something that is true of every code that fits."""

    color: int
    is_there: bool
    place: int | None = None
    """From 0. None stands for the code as a whole."""

    def __str__(self) -> str:
        return self.describe(IN_ENGLISH)

    def describe(self, language: Language) -> str:
        if self.place is None and self.is_there:
            sentence = language.gettext("There is at least one %(color)s.")
        elif self.place is None:
            sentence = language.gettext("There is no %(color)s.")
        elif self.is_there:
            sentence = language.gettext("The %(place)s peg is %(color)s.")
        else:
            sentence = language.gettext("The %(place)s peg is not %(color)s.")
        place = language.gettext(_ORDINALS[self.place or 0])
        return sentence % {"color": name_of(self.color, language), "place": place}


@dataclass(frozen=True)
class Knowledge:
    remaining: int
    few_codes: tuple[Code, ...]
    places: tuple[frozenset[int], ...]
    """The colors that can still stand in each place."""
    absent: tuple[int, ...]
    certain: tuple[int, ...]
    """The colors that are in the code, wherever they may stand."""

    @classmethod
    def at(cls, position: Position) -> Self:
        places = position.possible_colors
        absent = tuple(sorted(set(range(position.rules.colors)).difference(*places)))
        certain = tuple(sorted(position.certain_colors))
        return cls(position.count, position.few_codes, places, absent, certain)


class Clue(NamedTuple):
    """A hint that leaves the guess to the player."""

    deduction: Deduction | None
    remaining: int

    def __str__(self) -> str:
        return self.describe(IN_ENGLISH)

    def describe(self, language: Language) -> str:
        if self.deduction:
            return self.deduction.describe(language)
        fit = language.ngettext("%(count)s code fits.", "%(count)s codes fit.", self.remaining)
        return fit % {"count": language.figure(self.remaining)}


def possible_colors(rules: Rules, turns: Iterable[Turn]) -> tuple[frozenset[int], ...]:
    """For each place, the colors that some fitting code has there: none, if no code fits."""
    return Position.after_all(rules, turns).possible_colors


def find_clue(rules: Rules, turns: Iterable[Turn]) -> Clue:
    """Return a deduction, or raise Contradiction.

    A row with no marks speaks for itself, so its colors come last. Otherwise, a deduction that
    says much comes before one that says little, and a new one before an old one.
    """
    position, start = consistent_position(rules, turns), Position.after_all(rules, ())
    earlier = [*map(_deductions, accumulate(position.turns[:-1], Position.after, initial=start))]
    blank = {color for guess, marks in position.turns if not any(marks) for color in guess}

    def dullness(deduction: Deduction) -> tuple[bool, bool, int]:
        is_slight = deduction.place is not None and not deduction.is_there
        return deduction.color in blank, is_slight, sum(deduction in known for known in earlier)

    learned = [each for each in _deductions(position) if each not in earlier[0]]
    return Clue(min(learned, key=dullness, default=None), position.count)


def _deductions(position: Position) -> list[Deduction]:
    """Those about whole colors come first, since they give the least away."""
    known = Knowledge.at(position)
    found = [Deduction(color, is_there=False) for color in known.absent]
    found += [Deduction(color, is_there=True) for color in known.certain]
    found += [Deduction(min(one), True, at) for at, one in enumerate(known.places) if len(one) == 1]
    return found + [
        Deduction(color, False, place)
        for place, colors in enumerate(known.places)
        for color in range(position.rules.colors)
        if color not in colors
    ]
