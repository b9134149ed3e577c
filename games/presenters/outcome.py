"""How a game stands, in words. Every page takes them from here."""

from datetime import timedelta
from typing import TYPE_CHECKING, Literal, NamedTuple

from django.utils.translation import gettext, gettext_lazy, ngettext, ngettext_lazy, pgettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import Status
from games.models import Challenge, Game

if TYPE_CHECKING:
    from .game import GameView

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


def remark_on(game: "GameView") -> str:
    """The line under a finished game's headline."""
    if game.points:
        return _points(game.points, are_mine=game.is_maker)
    if game.practice:
        return gettext("This was practice, and is not counted.")
    if game.is_maker:
        return gettext("A win for you as code maker.") * game.is_victory
    if game.to_beat:
        return game.to_beat
    if game.is_victory:
        left = game.rounds_left
        spare = ngettext("With %(count)s row to spare.", "With %(count)s rows to spare.", left)
        return spare % {"count": left} if left else gettext("On the very last row!")
    if game.kind.traits.is_devious:
        return gettext("It never settled on a code. Here is one that fits all your marks.")
    if game.status is Status.GAVE_UP:
        return gettext("Here is the code.")
    marks = game.turns[-1].feedback
    if marks.black == game.rules.pegs - 1 or sum(marks) == game.rules.pegs:
        return gettext("Your last guess was close. Here is the code.")
    return gettext("The rows ran out. Here is the code.")


def result_to_beat(challenge: Challenge, name: str | None) -> str:
    """How the maker of a challenge did on its code, if they played it. No name means "you"."""
    if not (game := challenge.source):
        return ""
    sentence = _my_result(game) if name is None else _their_result(game)
    return sentence % {"name": name, "count": game.length}


def duration(span: timedelta) -> str:
    """In its two largest units, as in "3 min 42 s"."""
    minutes, seconds = divmod(span.seconds, 60)
    hours, minutes = divmod(minutes, 60)
    if span.days and hours:
        words = ngettext("%(days)s day %(hours)s h", "%(days)s days %(hours)s h", span.days)
    elif span.days:
        words = ngettext("%(days)s day", "%(days)s days", span.days)
    elif hours:
        words = gettext("%(hours)s h %(minutes)s min")
    else:
        words = gettext("%(minutes)s min %(seconds)s s") if minutes else gettext("%(seconds)s s")
    return words % {"days": span.days, "hours": hours, "minutes": minutes, "seconds": seconds}


def _points(points: int, *, are_mine: bool) -> str:
    mine = ngettext("%(count)s point to you.", "%(count)s points to you.", points)
    theirs = ngettext("%(count)s point to them.", "%(count)s points to them.", points)
    return (mine if are_mine else theirs) % {"count": points}


def _my_result(game: Game) -> str:
    if game.status != Status.WON:
        return gettext("You did not break this code.")
    if game.assisted:
        return ngettext(
            "You broke this code in %(count)s guess, with a hint.",
            "You broke this code in %(count)s guesses, with a hint.",
            game.length,
        )
    return ngettext(
        "You broke this code in %(count)s guess.",
        "You broke this code in %(count)s guesses.",
        game.length,
    )


def _their_result(game: Game) -> str:
    if game.status != Status.WON:
        return gettext("%(name)s did not break this code.")
    if game.assisted:
        return ngettext(
            "%(name)s broke this code in %(count)s guess, with a hint.",
            "%(name)s broke this code in %(count)s guesses, with a hint.",
            game.length,
        )
    return ngettext(
        "%(name)s broke this code in %(count)s guess.",
        "%(name)s broke this code in %(count)s guesses.",
        game.length,
    )
