"""A gathering's results as CSV."""

import csv
import io
import unicodedata

from django.utils.translation import gettext, pgettext

from .gathering import Go, Room


def results_csv(room: Room, rounds: int) -> bytes:
    """A round's cell holds the guesses that broke its code, and is otherwise a word."""
    sheet = io.StringIO()
    # With quotes, and the name first, a spreadsheet that splits at semicolons leaves it whole too.
    writer = csv.writer(sheet, quoting=csv.QUOTE_NONNUMERIC)
    numbered = (gettext("Round %(number)s") % {"number": number} for number in range(1, rounds + 1))
    writer.writerow(
        [
            gettext("Name"),
            gettext("Player"),
            pgettext("in the standings", "Place"),
            gettext("Total guesses"),
            gettext("Accuracy (%)"),
            *numbered,
        ]
    )
    for place, seat in room.standings:
        kind, accuracy = gettext("account") if seat.has_account else gettext("guest"), seat.accuracy
        figures = place, seat.total, accuracy.percent if accuracy else ""
        writer.writerow([_as_text(seat.name), kind, *figures, *map(_cell, seat.goes)])
    # Without the byte order mark, Excel reads the names in a local encoding.
    return sheet.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    is_formula = unicodedata.normalize("NFKC", name).startswith(("=", "+", "-", "@"))
    return f"'{name}" if is_formula else name


def _cell(go: Go | None) -> int | str:
    if not go:
        return gettext("Absent")
    return go.rows if go.is_solved else go.badge
