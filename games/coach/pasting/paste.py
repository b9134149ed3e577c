"""A whole paste: its rows, the one style that they share, and the board that they are for."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple, NoReturn

from django.utils.translation import gettext_lazy

from games.engine import LIMITS, PRESETS, Code, InvalidCode, MastermindError, Rules, Turn, to_keys
from games.web.positions import checked_turn, naming, naming_error
from games.web.wording import InvalidInput
from games.web.wording.palettes import DIGITS, OURS, Palette, active_palette

from .guesses import Numbering, Spelling
from .headers import WHITE_FIRST, names_a_column_of_numbers, order_of_counts, unclear_header
from .lines import lines_in, tokens_in
from .marks import PACKED_COUNTS, PLUS_AND_MINUS, TWO_COUNTS, notations
from .readings import POSSIBLE_DATE, Reading, ReadLine, Style

_LINE = gettext_lazy("Line %(number)s: %(why)s")
_MOST_COLORS = LIMITS["colors"][1]
# If this many rows begin with digits that count up, those digits are row numbers.
_SURELY_NUMBERED = 3


class Paste(NamedTuple):
    rules: Rules
    palette: Palette
    turns: tuple[Turn, ...]
    """Those that were on the board, and then the new ones."""
    rows_read: int
    lines_skipped: list[int]
    is_numbered: bool
    has_bare_counts: bool
    """Whether only their order tells the two marks apart."""
    is_white_first: bool


def read_paste(rules: Rules, text: str, *, after: Sequence[Turn] = ()) -> Paste:
    """On an empty board, rows that are for another board bring its rules. Raises InvalidInput."""
    written = lines_in(text)
    # Without any plus, a minus could as well mean no marks.
    has_plus = any("+" in line.text for line in written)
    known = [each for each in notations() if has_plus or each is not PLUS_AND_MINUS]
    lines = [ReadLine(line, known, rules.colors) for line in written]
    titles, rows = _split(lines, rules)
    style = _style_of(rows, rules, [line for line in titles if line.number < rows[0].number])
    readings = {row.number: row.readings[style] for row in rows}
    has_bare_counts = style.notation in (TWO_COUNTS, PACKED_COUNTS)
    if is_white_first := has_bare_counts and _is_white_first(titles, rows[0], style):
        readings = {number: _swapped(reading) for number, reading in readings.items()}
    if _steps(rows, style) == {-1}:  # Some boards are played from the bottom up.
        readings = dict(reversed(readings.items()))
    guesses = [reading.start.guess for reading in readings.values()]
    palette = active_palette()
    if not after:
        palette, rules = _palette_for(rules, style, guesses), _rules_for(rules, style, guesses)
    turns = list(after)
    for number, (start, marks) in readings.items():
        if (start.guess, marks) not in after:
            with naming(_LINE, number):
                fields = {"code": to_keys(start.guess), **marks._asdict()}
                turns.append(checked_turn(rules, fields, after=turns))
    skipped = [line.number for line in titles]
    is_numbered = style.numbering is not Numbering.NONE
    return Paste(
        rules,
        palette,
        tuple(turns),
        len(rows),
        skipped,
        is_numbered,
        has_bare_counts,
        is_white_first,
    )


def _split(lines: list[ReadLine], rules: Rules) -> tuple[list[ReadLine], list[ReadLine]]:
    """Return the titles above and below the rows, and the rows, which all have one style."""
    if not lines:
        raise InvalidInput(gettext_lazy("Paste at least one row."), code="no_rows")
    _refuse_dates(lines)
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


def _refuse_dates(lines: list[ReadLine]) -> None:
    """A line such as 2026-1-2 is a row only if one that is no date is written just like it."""
    shapes = {line: re.sub("[0-9]+", "0", line.text) for line in lines}
    dates = [line for line in lines if POSSIBLE_DATE.search(line.text)]
    of_rows = {shape for line, shape in shapes.items() if line not in dates}
    for line in dates:
        if shapes[line] not in of_rows:
            reason = gettext_lazy(
                "This looks like a date. Remove it, or write the row with spaces, as in 1122 1 0."
            )
            _refuse(line, InvalidInput(reason, code="date"))


def _difference(row: ReadLine, usual: Style, model: ReadLine) -> MastermindError:
    for style in row.readings:
        if style._replace(pegs=usual.pegs) == usual:
            return InvalidCode.of("wrong_length", pegs=usual.pegs, given=style.pegs)
    if not row.readings:
        return row.fault()
    reason = gettext_lazy("Write all rows in the same way. This one differs from line %(other)s.")
    return InvalidInput(reason, code="mixed_notations", other=model.number)


def _style_of(rows: list[ReadLine], rules: Rules, above: list[ReadLine]) -> Style:
    """Of the styles that read every row, the one that is beyond doubt."""
    styles = [style for style in rows[0].readings if all(style in row.readings for row in rows)]
    if is_told := any(names_a_column_of_numbers(title.line, rows[0].line) for title in above):
        styles = [style for style in styles if style.numbering is Numbering.BARE] or styles
    if not (styles := [s for s in styles if not _may_be_thousands(rows[0], s, rules)]):
        raise _unclear_guess()
    styles = [s for s in styles if s.numbering is not Numbering.BARE or _counts_on(rows, s)]
    if not styles:
        reason = gettext_lazy("The lines start with numbers that do not count up one by one.")
        raise InvalidInput(reason, code="row_numbers")
    numbered = [style for style in styles if style.numbering is Numbering.BARE]
    on_this_board = [style for style in styles if style.pegs == rules.pegs]
    if numbered and numbered != styles:
        # The first digits may be pegs. Each reading needs a reason, and only one may have it.
        is_long = len(rows) >= _SURELY_NUMBERED
        styles = [style for style in on_this_board if style not in numbered]
        styles += numbered if is_long and on_this_board else []
    elif on_this_board:
        styles = on_this_board
    elif len(rows) == 1 and not is_told:  # A single row has no others to compare its length with.
        styles = [style for style in styles if rows[0].readings[style].start.is_distinct]
    if len({tuple(row.readings[style].start.guess for row in rows) for style in styles}) != 1:
        raise _unclear_guess()
    styles = [style for style in styles if not style.notation.is_unclear]
    for row in rows:
        if len({row.readings[style].marks for style in styles}) != 1:
            reason = gettext_lazy("“B” may mean either mark. Write two counts, as in 1122 1 0.")
            _refuse(row, InvalidInput(reason, code="unclear_mark"))
    return styles[0]


def _unclear_guess() -> InvalidInput:
    reason = gettext_lazy(
        "It is not clear where each guess begins and ends. "
        "Write its pegs without gaps, as in 1122 1 0."
    )
    return InvalidInput(reason, code="unclear_guess")


def _may_be_thousands(row: ReadLine, style: Style, rules: Rules) -> bool:
    """A spreadsheet may show the guess 1122 as "1,122", which looks like a number and a guess."""
    shape = style.numbering, style.spelling, style.pegs
    if shape != (Numbering.BARE, Spelling.DIGITS, 3) or style.pegs == rules.pegs:
        return False
    return len({token.gap for token in tokens_in(row.text)[1:3]}) > 1


def _steps(rows: list[ReadLine], style: Style) -> set[int]:
    return {b - a for a, b in pairwise(row.readings[style].start.number for row in rows)}


def _counts_on(rows: list[ReadLine], style: Style) -> bool:
    return _steps(rows, style) in (set(), {1}, {-1})


def _is_white_first(titles: list[ReadLine], row: ReadLine, style: Style) -> bool:
    """Every title that speaks of the counts must be clear, and they must agree."""
    agreed: list[str] = []
    are_apart = style.spelling is Spelling.DIGITS_APART
    for title in titles:
        with naming(_LINE, title.number):
            order = order_of_counts(title.line, row.line, pegs_are_apart=are_apart)
            if agreed and order and order != agreed:
                raise unclear_header()
        agreed = order or agreed
    return agreed == WHITE_FIRST


def _swapped(reading: Reading) -> Reading:
    black, white = reading.marks
    return reading._replace(marks=reading.marks._replace(black=white, white=black))


def _has_more_colors() -> bool:
    """A player's own set has none, so a row that needs one is refused."""
    return active_palette() in {OURS, DIGITS}


def _is_a_number_game(rules: Rules, style: Style, guesses: list[Code]) -> bool:
    """Whether its digits are digits, and not the keys of this board's colors."""
    is_beyond_the_board = max(map(max, guesses)) >= rules.colors and _has_more_colors()
    is_digits = style.spelling is not Spelling.COLORS
    return is_digits and (is_beyond_the_board or style.notation.has_all_digits)


def _palette_for(rules: Rules, style: Style, guesses: list[Code]) -> Palette:
    if _is_a_number_game(rules, style, guesses):
        return DIGITS
    names_colors = style.spelling is Spelling.COLORS
    return OURS if names_colors and active_palette() == DIGITS else active_palette()


def _rules_for(rules: Rules, style: Style, guesses: list[Code]) -> Rules:
    needed, colors = 1 + max(map(max, guesses)), rules.colors
    if _is_a_number_game(rules, style, guesses):
        colors = _MOST_COLORS
    elif needed > colors and _has_more_colors():
        sizes = [each.colors for each in PRESETS.values() if each.pegs == style.pegs]
        colors = min((size for size in sizes if size >= needed), default=_MOST_COLORS)
    if (style.pegs, colors) == (rules.pegs, rules.colors):
        return rules
    repeats = rules.repeats or any(len(set(guess)) < len(guess) for guess in guesses)
    rounds = min(max(rules.rounds, len(guesses)), LIMITS["rounds"][1])
    return replace(rules, pegs=style.pegs, colors=colors, rounds=rounds, repeats=repeats)


def _refuse(line: ReadLine, error: MastermindError) -> NoReturn:
    raise naming_error(_LINE, line.number, error) from error
