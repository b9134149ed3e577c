"""All that the site keeps about a player, as JSON."""

from collections.abc import Iterator
from http import HTTPStatus
from threading import BoundedSemaphore
from typing import Any

from django.utils.translation import gettext_lazy

from games.players.exporting import export_pieces
from games.players.models import Player, Token
from games.web.refusals import Refusal

from .models import User
from .schemas import RecordOut

MOST_EXPORTS = 4
"""How many one process runs at once. Each holds a server thread."""

_places = BoundedSemaphore(MOST_EXPORTS)


def export_of(player: Player, user: User | None) -> Iterator[str]:
    """Return the JSON in pieces, so that a long record needs little memory. Raises Refusal."""

    def holding_a_place() -> Iterator[str]:
        if not _places.acquire(blocking=False):
            reason = gettext_lazy("Other downloads are under way. Try again in a moment.")
            raise Refusal(HTTPStatus.SERVICE_UNAVAILABLE, reason, "exports_busy", retry_after=10)
        try:
            yield ""
            yield from _pieces(player, user)
        finally:
            _places.release()

    # The generator starts here, so that a refusal comes before the response begins, and so that
    # the place is given back even if the response is never read.
    next(pieces := holding_a_place())
    return pieces


def _pieces(player: Player, user: User | None) -> Iterator[str]:
    head = {
        "player": str(player) if player else None,
        "name": player.name or None,
        "account": _account(user) if user else None,
        "record": RecordOut.of(player).model_dump(mode="json"),
    }
    return export_pieces(player, head)


def _account(user: User) -> dict[str, Any]:
    token = Token.objects.filter(player__user=user).first()
    return {
        "username": user.username,
        "email": user.email or None,
        "joined": user.date_joined,
        "last_login": user.last_login,
        "token_created": token.created if token else None,
    }
