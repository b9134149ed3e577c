"""A whole paste: its rows, the one style that they share, and the board that they are for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, NoReturn

from django.utils.translation import gettext_lazy

from games.engine import LIMITS, PRESETS, InvalidCode, MastermindError, Rules, Turn, to_keys
from games.web.positions import checked_turn, naming, naming_error
from games.web.wording import InvalidInput, vocabulary

from .guesses import Numbering, Spelling, is_row_label
from .lines import lines_in, words_in
from .marks import PACKED_COUNTS, PLUS_AND_MINUS, TWO_COUNTS, marks_named_in, notations
from .readings import Reading, ReadLine, Style

_LINE = gettext_lazy("Line %(number)s: %(why)s")
_MOST_COLORS = LIMITS["colors"][1]
# So many first digits that count up are no accident.
_SURELY_NUMBERED = 3


class Paste(NamedTuple):
    rules: Rules
    turns: tuple[Turn, ...]
    """Those that were on the board, and then the new ones."""
    rows_read: int
    lines_skipped: list[int]
    is_numbered: bool


def read_paste(rules: Rules, text: str, *, after: Sequence[Turn] = ()) -> Paste:
    """On an empty board, rows that are for another board bring its rules. Raises InvalidInput."""
    written = lines_in(text)
    # Without any plus, a minus could as well mean no marks.
    has_plus = any("+" in line.text for line in written)
    known = [each for each in notations() if has_plus or each is not PLUS_AND_MINUS]
    lines = [ReadLine(line, known, rules.colors) for line in written]
    titles, rows = _split(lines, rules)
    header = next((line for line in reversed(titles) if line.number < rows[0].number), None)
    style = _style_of(rows, rules, header)
    readings = {row.number: row.readings[style] for row in rows}
    if style.notation in (TWO_COUNTS, PACKED_COUNTS) and header and _is_swapped(header, rows[0]):
        readings = {number: _swapped(reading) for number, reading in readings.items()}
    if _steps(rows, style) == {-1}:  # A board that is played from the bottom up.
        readings = dict(reversed(readings.items()))
    rules = rules if after else _rules_for(rules, style, list(readings.values()))
    turns = list(after)
    for number, (start, marks) in readings.items():
        if (start.guess, marks) not in after:
            with naming(_LINE, number):
                fields = {"code": to_keys(start.guess), **marks._asdict()}
                turns.append(checked_turn(rules, fields, after=turns))
    skipped = [line.number for line in titles]
    return Paste(rules, tuple(turns), len(rows), skipped, style.numbering is not Numbering.NONE)


def _split(lines: list[ReadLine], rules: Rules) -> tuple[list[ReadLine], list[ReadLine]]:
    """Return the titles above and below the rows, and the rows, which all have one style."""
    if not lines:
        raise InvalidInput(gettext_lazy("Paste at least one row."), code="no_rows")
    styles = Counter(style for line in lines for style in line.readings)
    if not styles:
        culprit = next((line for line in lines if line.starts), lines[0])
        _refuse(culprit, culprit.fault())
    usual = max(styles, key=lambda style: (styles[style], style.pegs == rules.pegs))
    places = [place for place, line in enumerate(lines) if not line.is_title(usual)]
    rows = lines[places[0] : places[-1] + 1]
    model = next(row for row in rows if usual in row.readings)
    for row in rows:
        if usual not in row.readings:
            _refuse(row, _difference(row, usual, model))
    return [line for line in lines if line not in rows], rows


def _difference(row: ReadLine, usual: Style, model: ReadLine) -> MastermindError:
    for style in row.readings:
        if style._replace(pegs=usual.pegs) == usual:
            return InvalidCode.of("wrong_length", pegs=usual.pegs, given=style.pegs)
    if not row.readings:
        return row.fault()
    reason = gettext_lazy("Write all rows in the same way. This one differs from line %(other)s.")
    return InvalidInput(reason, code="mixed_notations", other=model.number)


def _style_of(rows: list[ReadLine], rules: Rules, header: ReadLine | None) -> Style:
    """Of the styles that read every row, the one that is beyond doubt."""
    styles = [style for style in rows[0].readings if all(style in row.readings for row in rows)]
    styles = [s for s in styles if s.numbering is not Numbering.BARE or _counts_on(rows, s)]
    if not styles:
        reason = gettext_lazy("The lines start with numbers that do not count up one by one.")
        raise InvalidInput(reason, code="row_numbers")
    numbered = [style for style in styles if style.numbering is Numbering.BARE]
    on_this_board = [style for style in styles if style.pegs == rules.pegs]
    if numbered and header and _has_a_column_of_numbers(header):
        styles = numbered
    elif numbered and numbered != styles:
        # The first digits may be pegs. Each reading needs a reason, and only one may have it.
        as_pegs = [style for style in on_this_board if style not in numbered]
        styles = as_pegs + (numbered if len(rows) >= _SURELY_NUMBERED else [])
    elif on_this_board:
        styles = on_this_board
    elif len(rows) == 1:  # No other row vouches for its length.
        styles = [style for style in styles if rows[0].readings[style].start.is_distinct]
    if len({tuple(row.readings[style].start.guess for row in rows) for style in styles}) != 1:
        reason = gettext_lazy(
            "It is not clear where each guess begins and ends. "
            "Write its pegs without gaps, as in 1122 1 0."
        )
        raise InvalidInput(reason, code="unclear_guess")
    for row in rows:
        if len({row.readings[style].marks for style in styles}) > 1:
            reason = gettext_lazy("“B” may mean either mark. Write two counts, as in 1122 1 0.")
            _refuse(row, InvalidInput(reason, code="unclear_mark"))
    return styles[0]


def _steps(rows: list[ReadLine], style: Style) -> set[int]:
    return {b - a for a, b in pairwise(row.readings[style].start.number for row in rows)}


def _counts_on(rows: list[ReadLine], style: Style) -> bool:
    return _steps(rows, style) in (set(), {1}, {-1})


def _has_a_column_of_numbers(header: ReadLine) -> bool:
    first = header.cells[0].rstrip(".")
    # A column called Guess or Try may as well hold the guess itself.
    is_label = is_row_label(first) and first not in {"attempt", "guess", "try"}
    return len(header.cells) > 1 and (is_label or first in {"#", "n", "no", "nr"})


def _is_swapped(header: ReadLine, row: ReadLine) -> bool:
    """Whether the header puts white before black. It is refused if it names other counts."""
    is_table = len(header.cells) > 2 and all(len(cell) == 1 for cell in row.cells[-2:])
    if not is_table:
        # "Cows and Bulls" is a title, and says nothing of the order.
        is_phrase = {*words_in(header.text)} & {"&", *vocabulary().fillers}
        return not is_phrase and marks_named_in(header.text) == ["white", "black"]
    if not (named := marks_named_in("|".join(header.cells[-2:]))):
        reason = gettext_lazy("Name the last two columns Black and White, or remove this line.")
        _refuse(header, InvalidInput(reason, code="unclear_header"))
    return named == ["white", "black"]


def _swapped(reading: Reading) -> Reading:
    black, white = reading.marks
    return reading._replace(marks=reading.marks._replace(black=white, white=black))


def _rules_for(rules: Rules, style: Style, readings: list[Reading]) -> Rules:
    guesses = [reading.start.guess for reading in readings]
    needed = 1 + max(map(max, guesses))
    is_digits = style.spelling is not Spelling.COLORS
    colors = rules.colors
    if is_digits and (needed > colors or style.notation.has_all_digits):
        colors = _MOST_COLORS
    elif needed > colors:
        sizes = [each.colors for each in PRESETS.values() if each.pegs == style.pegs]
        colors = min((size for size in sizes if size >= needed), default=_MOST_COLORS)
    if (style.pegs, colors) == (rules.pegs, rules.colors):
        return rules
    repeats = rules.repeats or any(len(set(guess)) < len(guess) for guess in guesses)
    rounds = min(max(rules.rounds, len(guesses)), LIMITS["rounds"][1])
    return replace(rules, pegs=style.pegs, colors=colors, rounds=rounds, repeats=repeats)


def _refuse(line: ReadLine, error: MastermindError) -> NoReturn:
    raise naming_error(_LINE, line.number, error) from error
