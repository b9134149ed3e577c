"""The result of someone who passed a code on."""

from django.utils.translation import gettext, ngettext

from games.engine import Status
from games.models import Challenge, Game


def result_to_beat(challenge: Challenge, name: str | None) -> str:
    """How the maker of a challenge did on its code, if they played it. No name means "you"."""
    if not (game := challenge.source):
        return ""
    sentence = _my_result(game) if name is None else _their_result(game)
    return sentence % {"name": name, "count": game.length}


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
