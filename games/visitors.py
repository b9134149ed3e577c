"""Which Player is behind a request."""

from contextlib import suppress

from django.contrib import messages
from django.http import HttpRequest

from . import limits, services
from .models import Player

# Kept in the session's data, not tied to its key: logging in changes the key.
GUEST_ID = "guest_player_id"
_BECAME_PRACTICE = (
    "Your account had already tried that code, or was your opponent. "
    "That guest game goes on as practice."
)


def find_player(request: HttpRequest) -> Player | None:
    """Return the visitor's Player, if they have one. Creates nothing."""
    if request.user.is_authenticated:
        return getattr(request.user, "player", None)
    if guest_id := request.session.get(GUEST_ID):
        with suppress(Player.DoesNotExist):
            return Player.objects.get(pk=guest_id, user=None)
    return None


def ensure_player(request: HttpRequest) -> Player:
    """Return the visitor's Player, created if need be. For POST requests only."""
    if request.user.is_authenticated:
        return find_player(request) or services.player_of(user_id=request.user.pk)
    if not (guest := find_player(request)):
        limits.NEW_GUESTS.spend(request)
        guest = services.create_guest()
    # Set every time: that renews the session, so each new game keeps a guest's record alive.
    request.session[GUEST_ID] = guest.pk
    return guest


def player_for_new_game(request: HttpRequest) -> Player:
    """Like ensure_player, for a request that starts a game, a challenge or a match."""
    limits.NEW_GAMES.spend(request)
    return ensure_player(request)


def resume_guest(request: HttpRequest, guest: Player) -> None:
    request.session[GUEST_ID] = guest.pk


def hand_over_guest(request: HttpRequest, *, user_id: int) -> None:
    """Move what the visitor played as a guest into the account that they just entered."""
    if guest_id := request.session.get(GUEST_ID):
        if services.adopt_guest(guest_id=guest_id, user_id=user_id):
            messages.info(request, _BECAME_PRACTICE, fail_silently=True)
        del request.session[GUEST_ID]
