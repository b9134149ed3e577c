"""The result of someone who passed a code on."""

from django.utils.translation import gettext, gettext_lazy, ngettext

from games.challenges.models import Challenge
from games.coach.versus import Standing, guesses_taken
from games.engine import Status
from games.play.models import Game

_WHO_WON = {
    Standing.AHEAD: gettext_lazy("%(name)s beat %(sender)s."),
    Standing.LEVEL: gettext_lazy("%(name)s and %(sender)s are level."),
    Standing.BEHIND: gettext_lazy("%(sender)s beat %(name)s."),
}
_HOW_I_DID = {
    Standing.AHEAD: gettext_lazy("You beat %(sender)s!"),
    Standing.LEVEL: gettext_lazy("You are level with %(sender)s."),
    Standing.BEHIND: gettext_lazy("%(sender)s beat you."),
}


def result_to_beat(challenge: Challenge, name: str | None) -> str:
    """How the maker of a challenge did on its code, if they played it. No name means "you"."""
    if not (game := challenge.source):
        return ""
    sentence = _my_result(game) if name is None else _their_result(game)
    return sentence % {"name": name, "count": game.length}


def who_won(challenge: Challenge, status: Status | str, rows: int, *, name: str | None) -> str:
    """How a finished game compares with the sender's. No name means "you"."""
    if not challenge.source or status == Status.PLAYING:
        return ""
    senders = guesses_taken(challenge.source.status, challenge.source.length)
    standing = Standing.of(guesses_taken(status, rows), senders)
    sentence = _WHO_WON[standing] if name else _HOW_I_DID[standing]
    return sentence % {"name": name, "sender": challenge.maker}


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
