"""Which Player is behind a request."""

from datetime import timedelta
from typing import Protocol

from django.conf import settings
from django.contrib import messages
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host
from django.template.defaultfilters import date
from django.utils import timezone
from django.utils.translation import gettext
from django_htmx.middleware import HtmxDetails

from games.models.challenge import Challenge
from games.models.player import Player
from games.players.guests import create_guest, player_of
from games.players.merging import merge_guest

from . import limits

# Kept in the session's data, not tied to its key: logging in changes the key.
GUEST_ID = "guest_player_id"
GUEST_KEY = "guest_player_key"
_LAST_START = "guest_last_start"

# For how long after a log-in a request that another tab sent as the guest may still arrive.
_LOG_IN_OVERLAP = timedelta(minutes=1)


class RecordSummary(Protocol):
    """What the end of a game says of the record."""

    @property
    def figures(self) -> list[tuple[int, str]]: ...

    @property
    def is_milestone(self) -> bool: ...


class _SummarizeRecord(Protocol):
    def __call__(self, *, by_day: bool = False) -> RecordSummary: ...


class Request(HttpRequest):
    """A request as views get it. `accounts.middleware` adds `player` and `summarize_record`."""

    htmx: HtmxDetails
    player: Player
    """Looked up when first used. It is NOBODY for a visitor who has not played."""
    summarize_record: _SummarizeRecord


def takes_passwords(request: HttpRequest) -> bool:
    """Whether a password that is typed on this page would be safe on its way here."""
    return validate_host(split_domain_port(request.get_host())[0], settings.PASSWORD_HOSTS)


def find_player(request: HttpRequest) -> Player | None:
    """Return the visitor's Player, if they have one. Creates nothing."""
    if not request.user.is_authenticated:
        guest = _session_guest(request)
        return guest if guest and not (guest.user_id or guest.adopted) else None
    if GUEST_ID in request.session:  # They played on as a guest while the account was shut.
        keep_guest_games(request, user_id=request.user.pk)
        request.user.refresh_from_db()
    return getattr(request.user, "player", None)


def ensure_player(request: HttpRequest) -> Player:
    """Return the visitor's Player, created if need be. For POST requests only."""
    if request.user.is_authenticated:
        return find_player(request) or player_of(user_id=request.user.pk)
    guest = find_player(request)
    if guest is None and (adopted := _guest_who_just_logged_in(request)):
        return adopted
    if guest is None:
        limits.NEW_GUESTS.spend(request)
        guest = create_guest()
    # Any change renews the session. Do that once a day at most, because each renewal sends the
    # cookie again, and could undo a log-in that another tab made at the same moment.
    latest = {GUEST_ID: guest.pk, GUEST_KEY: guest.key, _LAST_START: str(timezone.now().date())}
    if not latest.items() <= request.session.items():
        request.session.update(latest)
    return guest


def player_for_new_game(request: HttpRequest) -> Player:
    """Like ensure_player, for a request that starts a game, a challenge or a match."""
    limits.NEW_GAMES.spend(request)
    return ensure_player(request)


def keep_guest_games(request: HttpRequest, *, user_id: int) -> None:
    """Move what the visitor played as a guest into the account that they just entered."""
    if guest := _session_guest(request):
        _tell_of(request, *merge_guest(guest_id=guest.pk, user_id=user_id))
    for name in (GUEST_ID, GUEST_KEY):
        request.session.pop(name, None)


def _session_guest(request: HttpRequest) -> Player | None:
    """The guest that the session names, even if they have since logged in."""
    if GUEST_ID not in request.session:
        return None
    key = request.session.get(GUEST_KEY, "")  # Guests from before 1.2 have none.
    return Player.objects.filter(pk=request.session[GUEST_ID], key=key).first()


def _tell_of(request: HttpRequest, second_goes: list[Challenge], against_oneself: int) -> None:
    notices = []
    if codes := [challenge for challenge in second_goes if not challenge.gathering_id]:
        rule = gettext("The one that you played first counts, and the other goes on as practice.")
        notices.append(" ".join([*map(_tell_of_two_goes, codes), rule]))
    if any(challenge.gathering_id for challenge in second_goes):
        notices.append(
            gettext(
                "You were in a gathering twice. Where you played a round twice, "
                "one game counts, and the other goes on as practice."
            )
        )
    if against_oneself:
        notices.append(
            gettext("What you played against this account as a guest goes on as practice.")
        )
    for notice in notices:
        messages.info(request, notice, fail_silently=True)


def _guest_who_just_logged_in(request: HttpRequest) -> Player | None:
    guest, since = _session_guest(request), timezone.now() - _LOG_IN_OVERLAP
    return guest if guest and guest.adopted and guest.adopted > since else None


def _tell_of_two_goes(challenge: Challenge) -> str:
    if challenge.day:
        day = date(challenge.day, gettext("F j"))
        return gettext("You had two goes at the daily puzzle of %(day)s.") % {"day": day}
    return gettext("You had two goes at the challenge from %(name)s.") % {"name": challenge.maker}
