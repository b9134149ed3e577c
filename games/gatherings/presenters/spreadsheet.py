"""A gathering's results, as a workbook and as CSV."""

import csv
import io
import unicodedata

from django.utils.translation import get_language_bidi, gettext, pgettext
from xlsxwriter import Workbook

from games.gatherings.presenters.scoreboard import GoResult, MemberView, Scoreboard

_Line = list[int | str]


def results_workbook(scoreboard: Scoreboard) -> bytes:
    """Unlike CSV, this opens the same in every locale."""
    file, lines = io.BytesIO(), _lines(scoreboard, scoreboard.played)
    with Workbook(file, {"in_memory": True}) as book:
        sheet = book.add_worksheet()
        for row, line in enumerate(lines):
            for column, value in enumerate(line):
                # Not `write`, which would make a formula or a link of a name.
                if isinstance(value, int):
                    sheet.write_number(row, column, value)
                elif value:
                    sheet.write_string(row, column, value)
        sheet.set_row(0, None, book.add_format({"bold": True}))
        sheet.freeze_panes(1, 1)
        sheet.autofit()
        if get_language_bidi():
            sheet.right_to_left()
    return file.getvalue()


def results_csv(scoreboard: Scoreboard, rounds: int) -> bytes:
    """Of the first `rounds` rounds, those that were played have a column."""
    sheet = io.StringIO()
    # With quotes, and the name first, a spreadsheet that splits at semicolons leaves it whole too.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    for name, *rest in _lines(
        scoreboard, [number for number in scoreboard.played if number <= rounds]
    ):
        writer.writerow([_as_text(str(name)), *rest])
    # Without the byte order mark, Excel reads the names in a local encoding.
    return sheet.getvalue().encode("utf-8-sig")


def _lines(scoreboard: Scoreboard, rounds: list[int]) -> list[_Line]:
    header: _Line = [
        gettext("Name"),
        gettext("Player"),
        pgettext("in the standings", "Place"),
        gettext("Total guesses"),
        gettext("Accuracy (%)"),
        *(_title(scoreboard, number) for number in rounds),
    ]
    return [header] + [
        [
            seat.name,
            gettext("account") if seat.has_account else gettext("guest"),
            place,
            seat.total,
            seat.accuracy.percent if seat.accuracy else "",
            *(
                _answer(seat, n) if n in scoreboard.puzzles else _cell(seat.goes.get(n))
                for n in rounds
            ),
        ]
        for place, seat in scoreboard.standings
    ]


def _title(scoreboard: Scoreboard, number: int) -> str:
    title = (
        gettext("Puzzle %(number)s")
        if number in scoreboard.puzzles
        else gettext("Round %(number)s")
    )
    return title % {"number": number}


def _answer(seat: MemberView, number: int) -> str:
    if number not in seat.answers:
        return gettext("Absent")
    words = {
        True: pgettext("a right answer", "Right"),
        False: gettext("Wrong"),
        None: gettext("No answer"),
    }
    return words[seat.answers[number]]


def _as_text(name: str) -> str:
    is_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula else name


def _cell(go: GoResult | None) -> int | str:
    """The guesses that broke the round's code, or else a word."""
    if not go:
        return gettext("Absent")
    return go.rows if go.is_solved else go.badge
