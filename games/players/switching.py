"""Several people at one browser. Nobody is merged, and a guest who makes way can come back."""

from secrets import token_hex

from django.contrib.auth import logout
from django.http import HttpRequest
from django.middleware.csrf import rotate_token

from games.players.models import Player
from games.players.visitors import GUEST_ID, GUEST_KEY, HOLDS_CARD, SET_ASIDE, find_player


def switch_to(request: HttpRequest, player: Player | None) -> None:
    """Make this browser that guest or pupil, or nobody. An account is logged out."""
    present = find_player(request)
    if request.user.is_authenticated:
        logout(request)
    # Whoever knew the session's key must not become the next person too.
    request.session.cycle_key()
    # Every page carries this, so that the last person's tabs can tell that they are stale.
    request.session["switch"] = token_hex(4)
    # Without JavaScript they cannot tell, so their forms are made to expire.
    rotate_token(request)
    waiting = [each for each in guests_set_aside(request) if each != player]
    # A pupil comes back by their card, so nobody else can open their games here.
    if present and present != player and not (present.user_id or present.has_card):
        waiting.append(present)
    request.session[SET_ASIDE] = [[guest.pk, guest.key] for guest in waiting]
    for name in (GUEST_ID, GUEST_KEY):
        request.session.pop(name, None)
    request.session[HOLDS_CARD] = bool(player and player.has_card)
    if player:
        request.session.update({GUEST_ID: player.pk, GUEST_KEY: player.key})


def guests_set_aside(request: HttpRequest) -> list[Player]:
    keys = dict(request.session.get(SET_ASIDE, []))
    guests = Player.objects.filter(pk__in=keys, user=None, adopted=None).order_by("pk")
    return [guest for guest in guests if guest.key == keys[guest.pk]]
