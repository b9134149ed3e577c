"""Which Player is behind a request."""

from django.contrib import messages
from django.http import HttpRequest

from . import services
from .models import Player

# Kept in the session's data, not tied to its key: logging in changes the key.
_GUEST_ID = "guest_player_id"
_BECAME_PRACTICE = (
    "Your account had already tried that code, or was your opponent. "
    "That guest game goes on as practice."
)


def find_player(request: HttpRequest) -> Player | None:
    """Return the visitor's Player, if they have one. Creates nothing."""
    if request.user.is_authenticated:
        return Player.objects.filter(user_id=request.user.pk).first()
    if guest_id := request.session.get(_GUEST_ID):
        return Player.objects.filter(pk=guest_id, user=None).first()
    return None


def ensure_player(request: HttpRequest) -> Player:
    """Return the visitor's Player, created if need be. For POST requests only."""
    if request.user.is_authenticated:
        return services.player_of(user_id=request.user.pk)
    guest = find_player(request) or services.create_guest()
    # Set every time: that renews the session, so each new game keeps a guest's record alive.
    request.session[_GUEST_ID] = guest.pk
    return guest


def resume_guest(request: HttpRequest, guest: Player) -> None:
    if not request.user.is_authenticated:
        request.session[_GUEST_ID] = guest.pk


def hand_over_guest(request: HttpRequest, *, user_id: int) -> None:
    """Move what the visitor played as a guest into the account that they just entered."""
    if guest_id := request.session.get(_GUEST_ID):
        if services.adopt_guest(guest_id=guest_id, user_id=user_id):
            messages.info(request, _BECAME_PRACTICE, fail_silently=True)
        del request.session[_GUEST_ID]
