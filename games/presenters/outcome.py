"""How a game stands, in words. Every page takes them from here."""

from datetime import timedelta
from typing import TYPE_CHECKING, Literal, NamedTuple

from games.engine import Feedback, Status
from games.models import Challenge

if TYPE_CHECKING:
    from .game import GameView

Seat = Literal["breaker", "maker", "onlooker"]


class Outcome(NamedTuple):
    badge: str
    """A word or three, for a list."""
    tone: str = ""
    """Good, bad, or empty if it is neither."""
    headline: str = ""


_ON_ROW = Outcome("Row {next} of {rounds}")
_HELD = Outcome("Unbroken", "good", "Your code held")
_OUTCOMES: dict[tuple[Seat, Status], Outcome] = {
    ("breaker", Status.PLAYING): _ON_ROW,
    ("breaker", Status.WON): Outcome("Won in {rows}", "good", "You won in {guesses}"),
    ("breaker", Status.LOST): Outcome("Lost", "bad", "Not this time"),
    ("breaker", Status.GAVE_UP): Outcome("Gave up", "bad", "You gave up"),
    ("maker", Status.PLAYING): _ON_ROW,
    ("maker", Status.WON): Outcome("Broken in {rows}", "", "Broken in {guesses}"),
    ("maker", Status.LOST): _HELD,
    ("maker", Status.GAVE_UP): _HELD,
    ("onlooker", Status.PLAYING): Outcome("On row {next}"),
    ("onlooker", Status.WON): Outcome("Broke it in {rows}", "good"),
    ("onlooker", Status.LOST): Outcome("Out of rows", "bad"),
    ("onlooker", Status.GAVE_UP): Outcome("Gave up", "bad"),
}


def outcome_for(
    seat: Seat, status: Status, rows: int, rounds: int = 0, *, timed_out: bool = False
) -> Outcome:
    if timed_out and seat != "maker":
        return Outcome("Out of time", "bad", "Your time ran out")
    values = {"rows": rows, "next": rows + 1, "rounds": rounds, "guesses": count(rows, "guess")}
    return Outcome(*(words.format(**values) for words in _OUTCOMES[seat, status]))


def remark_on(game: "GameView") -> str:
    """The line under a finished game's headline."""
    if game.points:
        return f"{count(game.points, 'point')} to {'you' if game.is_maker else 'them'}."
    if game.practice:
        return "This was practice, and is not counted."
    if game.is_maker:
        return "A win for you as code maker." * game.is_victory
    if game.to_beat:
        return game.to_beat
    if game.is_victory:
        spare = count(game.rounds_left, "row")
        return f"With {spare} to spare." if game.rounds_left else "On the very last row!"
    if game.kind.traits.is_devious:
        return "It never settled on a code. Here is one that fits all your marks."
    marks = game.turns[-1].feedback if game.turns else Feedback(0, 0)
    is_close = marks.black == game.rules.pegs - 1 or sum(marks) == game.rules.pegs
    return "So close! Here is the code." if is_close else "A tough one. Here is the code."


def result_to_beat(challenge: Challenge, name: str) -> str:
    """How the maker of a challenge did on its code, if they played it."""
    if not (game := challenge.source):
        return ""
    if game.status != Status.WON:
        return f"{name} did not break this code."
    hint = ", with a hint" * game.assisted
    return f"{name} broke this code in {count(game.length, 'guess')}{hint}."


def count(number: int, noun: str) -> str:
    """As in "1 guess" and "2 guesses"."""
    return f"{number:,} {noun}{'' if number == 1 else 'es' if noun.endswith('s') else 's'}"


def duration(span: timedelta) -> str:
    """In its two largest units, as in "3 min 42 s"."""
    minutes, seconds = divmod(span.seconds, 60)
    hours, minutes = divmod(minutes, 60)
    if span.days:
        return f"{count(span.days, 'day')} {hours} h".removesuffix(" 0 h")
    if hours:
        return f"{hours} h {minutes} min"
    return f"{minutes} min {seconds} s" if minutes else f"{seconds} s"
