"""How a game stands, in words. Every page takes them from here."""

from typing import Literal, NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import Status

Seat = Literal["breaker", "maker", "onlooker"]


class Outcome(NamedTuple):
    badge: str
    """A word or three, for a list."""
    tone: str = ""
    """Good, bad, or empty if it is neither."""
    headline: str = ""


_ON_ROW = gettext_lazy("Row %(next)s of %(rounds)s"), "", ""
_HELD = gettext_lazy("Unbroken"), "good", gettext_lazy("Your code held")
_YOU_WON = ngettext_lazy("You won in %(rows)s guess", "You won in %(rows)s guesses", "rows")
_BROKEN = ngettext_lazy("Broken in %(rows)s guess", "Broken in %(rows)s guesses", "rows")
_OUTCOMES: dict[tuple[Seat, Status], tuple[StrOrPromise, ...]] = {
    ("breaker", Status.PLAYING): _ON_ROW,
    ("breaker", Status.WON): (gettext_lazy("Won in %(rows)s"), "good", _YOU_WON),
    ("breaker", Status.LOST): (
        pgettext_lazy("one game", "Lost"),
        "bad",
        gettext_lazy("Not this time"),
    ),
    ("breaker", Status.GAVE_UP): (gettext_lazy("Gave up"), "bad", gettext_lazy("You gave up")),
    ("maker", Status.PLAYING): _ON_ROW,
    ("maker", Status.WON): (gettext_lazy("Broken in %(rows)s"), "", _BROKEN),
    ("maker", Status.LOST): _HELD,
    ("maker", Status.GAVE_UP): _HELD,
    ("onlooker", Status.PLAYING): (gettext_lazy("On row %(next)s"),),
    ("onlooker", Status.WON): (gettext_lazy("Broke it in %(rows)s"), "good"),
    ("onlooker", Status.LOST): (gettext_lazy("Out of rows"), "bad"),
    ("onlooker", Status.GAVE_UP): (gettext_lazy("Gave up"), "bad"),
}


def outcome_for(
    seat: Seat, status: Status, rows: int, rounds: int = 0, *, timed_out: bool = False
) -> Outcome:
    if timed_out and seat != "maker":
        return Outcome(gettext("Out of time"), "bad", gettext("Your time ran out"))
    values = {"rows": rows, "next": rows + 1, "rounds": rounds}
    return Outcome(*(words % values for words in _OUTCOMES[seat, status]))
