"""Every way to read one line as a row, and why a line is none."""

import re
from itertools import product
from typing import NamedTuple

from django.utils.translation import gettext_lazy

from games.engine import Feedback, InvalidCode, MastermindError
from games.engine.reading import read_pegs
from games.web.wording import InvalidInput, vocabulary

from .guesses import Numbering, Spelling, Start, starts_of
from .lines import BLANK, Line, tokens_in, words_in
from .marks import NO_MARKS, PACKED_COUNTS, TWO_COUNTS, Notation, marks_named_in, says_none


class Style(NamedTuple):
    """How a row is written. All rows of a paste have the same."""

    numbering: Numbering
    spelling: Spelling
    notation: Notation
    pegs: int


class Reading(NamedTuple):
    start: Start
    marks: Feedback


class ReadLine:
    def __init__(self, line: Line, notations: list[Notation], colors: int) -> None:
        self.number, self.cells, self.text = line.number, line.cells, line.text
        self._notations, self._colors = notations, colors
        self.starts = list(starts_of(self.text, colors))
        self.readings: dict[Style, Reading] = {}
        for start, notation in product(self.starts, notations):
            if marks := _marks_after(start, notation):
                style = Style(start.numbering, start.spelling, notation, len(start.guess))
                self.readings[style] = Reading(start, marks)

    def is_title(self, style: Style) -> bool:
        """Whether it is words that neither begin nor end as such a row does.

        A row with a slip in it must not pass for a title, or it would be left out.
        """
        if self.readings or not any(word[0].isalpha() for word in words_in(self.text)):
            return False
        begins = {(start.spelling, len(start.guess)) for start in self.starts}
        # "Game 12" and "Guess B W" end as rows of another style might.
        others = [] if marks_named_in(self.text) else set(self._notations) - {PACKED_COUNTS}
        ends_in_marks = any(map(self._ending, [style.notation, *others]))
        return not (ends_in_marks or (style.spelling, style.pegs) in begins)

    def fault(self) -> MastermindError:
        """Why it has no reading."""
        words = words_in(self.text)
        bare = [start.rest for start in self.starts if not words_in(start.rest)]
        if any(BLANK in word or "?" in word for word in words):
            reason = gettext_lazy(
                "This row has a blank. Every peg needs a color, and every mark a count."
            )
            return InvalidInput(reason, code="blank")
        if len(re.findall("[0-9]{3,}", self.text)) > 1:
            reason = gettext_lazy("This looks like several rows. Give each a line of its own.")
            return InvalidInput(reason, code="several_rows")
        if any("-" in rest for rest in bare):
            reason = gettext_lazy(
                "A minus may mean a white mark, or no marks. Write two counts, as in 1122 0 1."
            )
            return InvalidInput(reason, code="unclear_minus")
        if bare or any(notation.read(self.text) for notation in self._notations):
            reason = gettext_lazy(
                "A guess and its marks belong on the same line. For no marks, write 0 0."
            )
            return InvalidInput(reason, code="half_a_row")
        return self._fault_in_guess() or InvalidInput(
            gettext_lazy(
                "Write the guess, then how many are right and in their place, and then how many "
                "are right but in the wrong place, as in 1122 1 0."
            ),
            code="unclear_row",
        )

    def _ending(self, notation: Notation) -> str:
        """The longest end of the line that is marks."""
        endings = (self.text[token.end :] for token in tokens_in(self.text))
        return next((end for end in endings if notation.read(end) or says_none(end)), "")

    def _fault_in_guess(self) -> InvalidCode | None:
        if not (ending := max(map(self._ending, self._notations), key=len)):
            return None
        guess = self.text.removesuffix(ending).rpartition(":")[2]
        try:
            read_pegs(guess, expected=0, colors=self._colors, vocabulary=vocabulary())
        except InvalidCode as error:
            return error
        return None


def _marks_after(start: Start, notation: Notation) -> Feedback | None:
    # After digits that stand apart, a lone 0 or a 10 could be one more peg.
    is_apart = start.spelling is Spelling.DIGITS_APART
    if is_apart and notation is PACKED_COUNTS:
        return None
    # Among pairs of counts, a lone 0 may have lost its partner.
    may_say_0 = not is_apart and notation not in (TWO_COUNTS, PACKED_COUNTS)
    if says_none(start.rest) or (may_say_0 and words_in(start.rest) == ["0"]):
        return NO_MARKS
    return notation.read(start.rest)
