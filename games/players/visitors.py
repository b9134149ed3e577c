"""Which Player is behind a request."""

from datetime import timedelta
from http import HTTPStatus

from django.contrib import messages
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django_htmx.middleware import HtmxDetails

from games.players.guests import create_guest, player_of
from games.players.merging import merge_guest
from games.players.models import Player
from games.web import rate_limits
from games.web.refusals import Refusal
from games.web.wording.errors import Conflict, Link

NOBODY = Player(pk=0)
"""A visitor who has not played. Unlike None, which is the computer's seat, it matches no seat."""

# A guest is named in the session's data and not tied to its key, because a log-in changes the key.
GUEST_ID = "guest_player_id"
GUEST_KEY = "guest_player_key"
SET_ASIDE = "guests_set_aside"
"""The ids and keys of guests who have made way for someone else in this browser."""
HOLDS_CARD = "holds_card"
"""Whether the session's guest is a pupil who typed their card here."""
_LAST_START = "guest_last_start"

# A request that another tab sent as the guest may arrive this long after a log-in.
_LOG_IN_OVERLAP = timedelta(minutes=1)


class Request(HttpRequest):
    """A request as views get it. `accounts.middleware` adds `player`."""

    htmx: HtmxDetails
    player: Player
    """Looked up when first used. It is NOBODY for a visitor who has not played."""


def find_player(request: HttpRequest) -> Player | None:
    """Return the visitor's Player, if they have one. Creates nothing."""
    if not request.user.is_authenticated:
        guest = _session_guest(request)
        return guest if guest and not (guest.user_id or guest.adopted) else None
    if GUEST_ID in request.session:  # They played on as a guest while the account was shut.
        try:
            keep_guest_games(request, user_id=request.user.pk)
        except Conflict:  # The account has just been deleted. The page that says so asks too.
            return None
        request.user.refresh_from_db()
    return getattr(request.user, "player", None)


def ensure_player(request: HttpRequest) -> Player:
    """Return the visitor's Player, created if need be. For POST requests only. Raises Refusal."""
    if request.user.is_authenticated:
        return find_player(request) or player_of(user_id=request.user.pk)
    guest = find_player(request)
    if guest is None and (adopted := _guest_who_just_logged_in(request)):
        return adopted
    # A pupil's open page must not go on as a new guest, whose play would be lost to them.
    if guest is None and request.session.get(HOLDS_CARD):
        raise _card_gone()
    if guest is None:
        rate_limits.NEW_GUESTS.spend(request)
        guest = create_guest()
    # Any change renews the session. Do that once a day at most, because each renewal sends the
    # cookie again, and could undo a log-in that another tab made at the same moment.
    latest = {GUEST_ID: guest.pk, GUEST_KEY: guest.key, _LAST_START: str(timezone.now().date())}
    if not latest.items() <= request.session.items():
        request.session.update(latest)
    return guest


def player_for_new_game(request: HttpRequest) -> Player:
    """Like ensure_player, for a request that starts a game, a challenge or a match."""
    rate_limits.NEW_GAMES.spend(request)
    return ensure_player(request)


def keep_guest_games(request: HttpRequest, *, user_id: int) -> None:
    """Move what the visitor played as a guest into the account that they just entered."""
    if guest := _session_guest(request):
        for notice in merge_guest(guest_id=guest.pk, user_id=user_id):
            messages.info(request, notice, fail_silently=True)
    for name in (GUEST_ID, GUEST_KEY, HOLDS_CARD):
        request.session.pop(name, None)


def _session_guest(request: HttpRequest) -> Player | None:
    """The guest that the session names, even if they have since logged in."""
    if GUEST_ID not in request.session:
        return None
    key = request.session.get(GUEST_KEY, "")  # Guests from before 1.2 have none.
    return Player.objects.filter(pk=request.session[GUEST_ID], key=key).first()


def _guest_who_just_logged_in(request: HttpRequest) -> Player | None:
    guest, since = _session_guest(request), timezone.now() - _LOG_IN_OVERLAP
    return guest if guest and guest.adopted and guest.adopted > since else None


def _card_gone() -> Refusal:
    reason = gettext_lazy("This device no longer has your card.")
    next_link = Link(gettext_lazy("Type your card"), reverse("games:join"))
    return Refusal(HTTPStatus.FORBIDDEN, reason, "card_gone", next_link=next_link)
