"""Every way to read one line as a row, and why a line is none."""

import re
from functools import cached_property
from itertools import chain, pairwise, product
from typing import NamedTuple

from django.utils.dates import MONTHS
from django.utils.translation import gettext_lazy

from games.engine import Feedback, InvalidCode, MastermindError
from games.engine.reading import read_pegs
from games.web.wording import InvalidInput, vocabulary

from .guesses import Numbering, Spelling, Start, starts_of
from .headers import is_header
from .lines import BLANK, Line, plain, tokens_in, words_in
from .marks import NO_MARKS, PACKED_COUNTS, TWO_COUNTS, Notation, says_none

_YEAR = "(?<![0-9])(?:19|20)[0-9]{2}(?![0-9])"
# A date such as 2026-1-2 is not among these, because it may be a row.
_SURE_DATE = re.compile(
    rf"{_YEAR}(?:[-/.][0-9]{{2}}[-/.][0-9]+|[-/.][0-9][-/.][0-9]{{2}}|年)"
    r"|(?<![0-9])[0-9]{1,2}([-/.])[0-9]{1,2}\1[0-9]{2,4}"
)
POSSIBLE_DATE = re.compile(rf"{_YEAR}([-/.])[1-9]\1[1-9]")
# Shorter runs of digits or of colors are common in titles.
_LIKE_A_GUESS = 3
# No marks take more tokens. Trying every end of a long line would be slow.
_LONGEST_MARKS = 16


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
        self.number, self.text = line.number, line.text
        self.line, self._notations, self._colors = line, notations, colors
        self.starts = list(starts_of(self.text, colors))
        self.readings: dict[Style, Reading] = {}
        for start, notation in product(self.starts, notations):
            if marks := _marks_after(start, notation):
                style = Style(start.numbering, start.spelling, notation, len(start.guess))
                self.readings[style] = Reading(start, marks)

    def is_title(self, style: Style) -> bool:
        """Whether it is words that hold neither a guess nor marks.

        A row with a slip or a remark in it must not pass for a title, or it would be left out.
        """
        words = words_in(_without_dates(self.text))
        if not any(word[0].isalpha() for word in words):
            return False
        return not (self.readings or self._has_guess(words, style) or self._has_marks(words, style))

    def _has_guess(self, words: list[str], style: Style) -> bool:
        if any((s.spelling, len(s.guess)) == (style.spelling, style.pegs) for s in self.starts):
            return True
        if any(start.rest.strip(" |") == "-" for start in self.starts):
            return True
        if style.spelling is Spelling.COLORS:
            named = sum(len(vocabulary().read_names(word)) for word in words)
            return named >= max(_LIKE_A_GUESS, style.pegs - 1)
        return any(w.isdecimal() and len(w) == style.pegs >= _LIKE_A_GUESS for w in words)

    def _has_marks(self, words: list[str], style: Style) -> bool:
        # "Game 12" and "Guess B W" end as rows of another style might.
        others = set() if is_header(self.line) else set(self._notations) - {PACKED_COUNTS}
        if any(map(self._ending, {style.notation, *others})):
            return True
        # Within the line, a count and its neighbor are enough, or a run of the usual signs.
        counted = {" ".join(pair) for pair in pairwise(words) if pair[0].isdecimal()}
        runs = {word for word in words[1:] if len(word) > 1 and not word.isdecimal()}
        parts = chain(product({TWO_COUNTS, *others}, counted), product([style.notation], runs))
        return any(notation.read(part) for notation, part in parts)

    def fault(self) -> MastermindError:
        """Why it has no reading."""
        words = words_in(self.text)
        bare = [start.rest for start in self.starts if not words_in(start.rest)]
        if any(BLANK in word or "?" in word for word in words):
            reason = gettext_lazy(
                "This row has a blank. Every peg needs a color, and every mark a count."
            )
            return InvalidInput(reason, code="blank")
        if len(re.findall("[0-9]{3,}", _without_dates(self.text))) > 1:
            reason = gettext_lazy("This looks like several rows. Give each a line of its own.")
            return InvalidInput(reason, code="several_rows")
        if any("-" in rest for rest in bare):
            reason = gettext_lazy(
                "A minus may mean a white mark, or no marks. Write two counts, as in 1122 0 1."
            )
            return InvalidInput(reason, code="unclear_minus")
        if bare or any(notation.read(self.text) for notation in self._notations):
            reason = gettext_lazy(
                "A guess and its marks belong on the same line. For no marks, write 0 0. "
                "If this line is not a row of the game, remove it."
            )
            return InvalidInput(reason, code="half_a_row")
        return self._fault_in_guess() or InvalidInput(
            gettext_lazy(
                "Write the guess, then how many are right and in their place, and then how many "
                "are right but in the wrong place, as in 1122 1 0. Remove any other words."
            ),
            code="unclear_row",
        )

    def _ending(self, notation: Notation) -> str:
        """The longest end of the line that is marks."""
        return next((end for end, is_none in self._ends if is_none or notation.read(end)), "")

    @cached_property
    def _ends(self) -> list[tuple[str, bool]]:
        """Each end that could be marks, and whether it says that there are none."""
        ends = (self.text[token.end :] for token in tokens_in(self.text)[-_LONGEST_MARKS - 1 :])
        return [(end, says_none(end)) for end in ends]

    def _fault_in_guess(self) -> InvalidCode | None:
        if not (ending := max(map(self._ending, self._notations), key=len)):
            return None
        guess = self.text.removesuffix(ending).rpartition(":")[2]
        # Words beside a guess in digits are a remark, and not pegs that are misspelled.
        if re.search("[0-9]{3}", guess):
            return None
        try:
            read_pegs(guess, expected=0, colors=self._colors, vocabulary=vocabulary())
        except InvalidCode as error:
            return error
        return None


def _without_dates(text: str) -> str:
    text = _SURE_DATE.sub(" ", text)
    has_month = {plain(str(month)) for month in MONTHS.values()} & {*words_in(text)}
    return re.sub(_YEAR, " ", text) if has_month else text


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
