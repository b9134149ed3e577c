"""Who did better on the same code."""

from enum import StrEnum

from django.utils.translation import gettext, ngettext

from games.engine import Status
from games.web.wording import joined


class Standing(StrEnum):
    AHEAD = "ahead"
    LEVEL = "level"
    BEHIND = "behind"

    @classmethod
    def of(cls, mine: int, theirs: int) -> "Standing":
        """Each is a number of guesses, or 0 for a code that was not broken."""
        if mine == theirs:
            return cls.LEVEL
        return cls.AHEAD if mine and (mine < theirs or not theirs) else cls.BEHIND


def guesses_taken(status: Status | str, rows: int) -> int:
    return rows if status == Status.WON else 0


def computers_result(guesses: int) -> str:
    if not guesses:
        return gettext("The Perfect computer runs out of rows on this code.")
    return ngettext(
        "The Perfect computer takes %(count)s guess on this code.",
        "The Perfect computer takes %(count)s guesses on this code.",
        guesses,
    ) % {"count": guesses}


def against_computer(mine: int, computer: int) -> str:
    verdicts = {
        Standing.AHEAD: gettext("You beat it!"),
        Standing.LEVEL: gettext("You are level."),
        Standing.BEHIND: gettext("It wins this one."),
    }
    return joined(computers_result(computer), verdicts[Standing.of(mine, computer)])
