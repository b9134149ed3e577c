"""How to build a code that fits: settle the colors, and then the places."""

from collections import Counter
from collections.abc import Iterator, Sequence
from random import Random
from typing import NamedTuple

from games.engine import Code, Feedback, Rules, Turn, disagreements
from games.engine.language import Language
from games.solver.advice import casual_guess
from games.solver.position import Position

from . import phrases
from .facts import Known, Stands
from .lines import Line, numbered

_CODES_TO_CHOOSE_FROM = 8


def code_to_build(rules: Rules, turns: Sequence[Turn]) -> Code:
    """A code that fits, with many colors. It is always the same for these rows."""
    rng = Random(0)
    codes = [casual_guess(rules, turns, rng) for _ in range(_CODES_TO_CHOOSE_FROM)]
    return max(codes, key=lambda code: len(set(code)))


def building_lines(
    code: Code, turns: Sequence[Turn], known: Known, language: Language
) -> list[Line]:
    """Build this code, which fits the turns."""
    if known.code:
        return [_whole_code_fits(code, known, language)]
    if not any(sum(marks) for _, marks in turns):
        headline = language.gettext("Leave out the colors that earned no marks.")
        words = language.gettext("Any code of the other colors fits, such as this one:")
        return [Line(headline, words, known, pegs=code, built=dict(enumerate(code)))]
    colors = Line(
        language.gettext("First settle the colors."),
        language.gettext(
            "Each row must share as many pegs with your guess as it has marks. "
            "The rings show one choice of colors that does:"
        ),
        known,
        lit={number: _shared(code, guess) for number, (guess, _) in enumerate(turns, start=1)},
        pegs=tuple(sorted(code)),
    )
    return numbered([colors, *_places(code, turns, known, language)])


def _shared(code: Code, guess: Code) -> frozenset[int]:
    """The places of as many pegs of the guess as the code shares with it, the right ones first."""
    left, shared = Counter(code), set()
    for place in sorted(range(len(guess)), key=lambda place: guess[place] != code[place]):
        if left[guess[place]]:
            left[guess[place]] -= 1
            shared.add(place)
    return frozenset(shared)


def _places(code: Code, turns: Sequence[Turn], known: Known, language: Language) -> Iterator[Line]:
    in_place = {
        number: frozenset(p for p, color in enumerate(guess) if color == code[p])
        for number, (guess, _) in enumerate(turns, start=1)
    }
    kept = {place: code[place] for places in in_place.values() for place in places}
    if kept:
        words = language.gettext(
            "For each black mark of a row, keep one of its pegs in the same place. Try %(pegs)s."
        )
        stands = [Stands(color, place) for place, color in kept.items()]
        yield Line(
            language.gettext("Then settle the places."),
            words % {"pegs": language.listed(phrases.in_places(language, stands))},
            known,
            lit={number: places for number, places in in_place.items() if places},
            built=kept,
        )
    if len(kept) == len(code):
        yield _whole_code_fits(code, known, language)
        return
    first, last = (
        language.gettext("Then settle the places."),
        language.gettext("Now fill the gaps."),
    )
    words = language.gettext(
        "Put each peg where no row has its color, so that it adds no black mark. This code fits:"
    )
    yield Line(last if kept else first, words, known, pegs=code, built=dict(enumerate(code)))


def _whole_code_fits(code: Code, known: Known, language: Language) -> Line:
    headline = language.gettext("This code fits every row.")
    words = language.gettext("Every row gets just the marks that it earned:")
    return Line(headline, words, known, pegs=code, built=dict(enumerate(code)))


class Change(NamedTuple):
    """How to mend a code that does not fit."""

    row: int
    """The number of the row to mend first."""
    would_earn: Feedback
    earned: Feedback
    has_no_order: bool
    """Whether its colors give every row the right number of marks, and yet no order fits."""

    def describe(self, language: Language) -> str:
        extra = sum(self.would_earn) - sum(self.earned)
        if not sum(self.earned):
            words = language.gettext("Change a color: take no peg from row %(row)s.")
        elif extra > 0:
            words = language.gettext("Change a color: take fewer pegs from row %(row)s.")
        elif extra < 0:
            words = language.gettext("Change a color: take more pegs from row %(row)s.")
        elif self.has_no_order:
            words = language.gettext("No order of these pegs suits every row, so change a color.")
        elif self.would_earn.black > self.earned.black:
            words = language.gettext(
                "These colors work. Move them, so that fewer stand where they do in row %(row)s."
            )
        else:
            words = language.gettext(
                "These colors work. Move them, so that more stand where they do in row %(row)s."
            )
        return words % {"row": self.row}


def what_to_change(rules: Rules, turns: Sequence[Turn], code: Code) -> Change | None:
    """The colors come before the places. None if the code fits."""
    if not (would_earn := disagreements(code, turns)):
        return None
    miscounted = [n for n, marks in would_earn.items() if sum(marks) != sum(turns[n - 1].feedback)]
    row = min(miscounted or would_earn)
    has_no_order = not (miscounted or _some_order_fits(rules, turns, code))
    return Change(row, would_earn[row], Feedback(*turns[row - 1].feedback), has_no_order)


def _some_order_fits(rules: Rules, turns: Sequence[Turn], code: Code) -> bool:
    """The other orders of a code are those that would give each of its pegs a mark."""
    position = Position.after_all(rules, turns)
    all_marked = (Feedback(black, rules.pegs - black) for black in range(rules.pegs))
    return any(position.after(Turn(code, marks)).count for marks in all_marked)
