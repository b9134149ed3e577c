"""What the lines around the rows say of their columns."""

import re
from collections.abc import Sequence
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext_lazy

from games.engine.vocabulary import fold
from games.web.wording import InvalidInput, vocabulary
from games.web.wording.palettes import OURS, using_palette

from .guesses import guess_words, is_row_label
from .lines import BLANK, Line, words_in
from .marks import A_AND_B, ENGLISH, PEG_WORDS, PLACE, SYMBOLS, Names, own_names

BLACK_FIRST, WHITE_FIRST = ["black", "white"], ["white", "black"]

_PHRASES = Names(
    {"correct", "exact", "hits", "rightplace"}, {"misplaced", "near", "partial", "wrongplace"}
)
_NAME_OF_THE_GAME = re.compile("(bulls|cows) (and|&) (bulls|cows)")
_NUMBER_COLUMNS = {"#", "id", "index", "n", "no", "nr"}
# A guess and two counts need no more.
_FEWEST_COLUMNS = 3


def is_header(line: Line) -> bool:
    """Whether it names both marks, or a guess and at least two more columns."""
    words = [word for word in words_in(line.text) if word not in _NUMBER_COLUMNS]
    # "Guess the code" is a title.
    is_sentence = any(word.isdecimal() or word in {"my", "the"} for word in words)
    has_columns = len(words) >= _FEWEST_COLUMNS and words[0] in guess_words()
    return bool(_order_in(line.text)) or (has_columns and not is_sentence)


def order_of_counts(title: Line, row: Line, *, pegs_are_apart: bool) -> list[str]:
    """The order of the marks, if the title gives one. Raises InvalidInput if it leaves doubt."""
    is_above = title.number < row.number
    has_counts = all(len(cell) == 1 for cell in row.cells[-2:])
    if is_above and has_counts and len(title.cells) >= _FEWEST_COLUMNS:
        if order := _order_in("|".join(title.cells[-2:])):
            return order
        raise unclear_header()
    if not guess_words() & {*words_in(title.text)}:
        title = title._replace(cells=[_NAME_OF_THE_GAME.sub("", cell) for cell in title.cells])
    if not (is_header(title) or "white" in _marks_in(title.text)):
        return []
    order = _order_in(title.text)
    # Prose may name the marks in any order, and a column after them would shift the pegs.
    columns = re.sub(r"\(.*?\)", "", title.text)
    is_plain = is_above and _ends_in_a_mark(columns)
    if (order and is_plain) or (order == BLACK_FIRST and not pegs_are_apart):
        return order
    raise unclear_header()


def names_a_column_of_numbers(title: Line, row: Line) -> bool:
    own, of_row = (line.cells if line.cells[1:] else line.text.split() for line in (title, row))
    first = own[0].rstrip(".")
    # Between spaces, only names such as "A" and "P1" are surely one column each.
    are_columns = title.cells[1:] or all(re.fullmatch(r".|\D+\d", each) for each in own[1:-2])
    if len(own) > _FEWEST_COLUMNS and are_columns and is_header(title) and not _order_in(own[-1]):
        # A data frame gives its index no name.
        if len(own) == len(of_row) - 1 and first not in guess_words():
            return True
        # If the pegs have columns of their own, a column called Guess holds its number.
        if len(own) == len(of_row) and is_row_label(first) and own[1] != BLANK:
            return True
    is_label = is_row_label(first) and first not in {"try", *guess_words()}
    return len(title.cells) > 1 and (is_label or first in _NUMBER_COLUMNS)


def unclear_header() -> InvalidInput:
    reason = gettext_lazy("Name the last two columns Black and White, or remove this line.")
    return InvalidInput(reason, code="unclear_header")


def _order_in(text: str) -> list[str]:
    """Which of "black" and "white" it names, in its order. Empty unless it names each once."""
    words = _words(text)
    named = [_marks_named(words, names) for names in (_full_names(), _PHRASES)]
    if not named[0]:  # Earlier letters may name the columns of the pegs.
        named += [_marks_named(words[-2:], names) for names in _initials()]
    return next((order for order in named if order in (BLACK_FIRST, WHITE_FIRST)), [])


def _ends_in_a_mark(text: str) -> bool:
    last = _words(text)[-1:]
    return any(_marks_named(last, names) for names in (_full_names(), _PHRASES, *_initials()))


def _marks_in(text: str) -> list[str]:
    return [
        mark for names in (_full_names(), _PHRASES) for mark in _marks_named(_words(text), names)
    ]


def _words(text: str) -> list[str]:
    joined = re.sub(rf"\b(?:right|correct) {PLACE}", "rightplace", text)
    joined = re.sub(rf"\bwrong {PLACE}", "wrongplace", joined)
    return [fold(word) for word in words_in(joined) if word not in PEG_WORDS]


def _marks_named(words: Sequence[str], names: Names) -> list[str]:
    marks = {name: mark for mark, own in names._asdict().items() for name in own}
    # Chinese and Arabic join other words to a name.
    each = (rf"\b{name}\b" if name.isascii() else name for name in sorted(marks, key=len)[::-1])
    return [marks[name] for name in re.findall("|".join(each), " ".join(words))]


def _initials() -> list[Names]:
    return [*ENGLISH, A_AND_B, own_names()]


@cache
def _full_names() -> Names:
    """In every language of the site, since a sheet need not be in that of the page."""
    every = [*ENGLISH, *SYMBOLS]
    for language, _ in settings.LANGUAGES:
        with translation.override(language), using_palette(OURS):
            reds = {word for word, peg in vocabulary().spellings.items() if peg == 0}
            every += [own_names(with_initials=False), Names(reds, ())]
    black, white = (
        {name for names in side for name in names if len(name) > 1 or not name.isascii()}
        for side in zip(*every, strict=True)
    )
    return Names(black, white)
