"""Rate limits. Each is above what a class of 100 behind one address does."""

import time
from dataclasses import dataclass
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.db import connection
from django.db.models import F
from django.http import HttpRequest
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext_lazy, ngettext
from django_stubs_ext import StrOrPromise

from games.web.models import RateLimitCounter
from games.web.wording import SiteError, joined
from games.web.wording.errors import Link

# It is one statement, so that two processes cannot both read the same count. The ORM has no such
# upsert.
_COUNT = """
    INSERT INTO games_ratelimitcounter AS counter (key, count, expires)
    VALUES (%(key)s, 1, %(expires)s)
    ON CONFLICT (key) DO UPDATE SET
        count = CASE WHEN counter.expires > %(now)s THEN counter.count + 1 ELSE 1 END,
        expires = CASE WHEN counter.expires > %(now)s THEN counter.expires ELSE excluded.expires END
    RETURNING count, expires
"""


class RateLimited(SiteError):
    """`what` is a sentence that says what there has been too much of."""

    def __init__(
        self, what: StrOrPromise, retry_after: int, *, code: str = "", next_link: Link | None = None
    ) -> None:
        self.retry_after = retry_after
        super().__init__(what, code=code, next_link=next_link, retry_after=retry_after)

    def translate(self) -> str:
        minutes = -(-self.retry_after // 60)
        wait = ngettext("Try again in a minute.", "Try again in %(count)s minutes.", minutes)
        return joined(super().translate(), wait % {"count": minutes})


@dataclass(frozen=True)
class Limit:
    key: str
    what: StrOrPromise
    most: int
    minutes: int

    def spend(self, request: HttpRequest) -> None:
        """Count one for the request's address, or raise RateLimited."""
        self.spend_for(client_network(request))

    def require_room(self, request: HttpRequest) -> None:
        """Raise RateLimited if the address has spent it all. This counts nothing."""
        self.require_room_for(client_network(request))

    def require_room_for(self, client: str) -> None:
        now, key = int(time.time()), self._key_of(client)
        spent = RateLimitCounter.objects.filter(
            key=key, count__gte=self.most, expires__gt=now
        ).first()
        if spent and settings.RATE_LIMITS:
            raise RateLimited(self.what, spent.expires - now, code=self.key)

    def spend_for(self, client: str) -> None:
        if not settings.RATE_LIMITS:
            return
        now, key = int(time.time()), self._key_of(client)
        with connection.cursor() as cursor:
            cursor.execute(_COUNT, {"key": key, "now": now, "expires": now + 60 * self.minutes})
            count, expires = cursor.fetchone()
        if count > self.most:
            raise RateLimited(self.what, expires - now, code=self.key)

    def refund(self, request: HttpRequest) -> None:
        """Take back one that was spent on work which was not done."""
        key = self._key_of(client_network(request))
        RateLimitCounter.objects.filter(key=key, count__gt=0).update(count=F("count") - 1)

    def _key_of(self, client: str) -> str:
        # The key is hashed, so that the table holds no addresses.
        return salted_hmac(self.key, client, algorithm="sha256").hexdigest()


# Each limit gives the most that is allowed, and then its period in minutes.
NEW_GUESTS = Limit(
    "new_guests", gettext_lazy("There have been too many new guests from your network."), 500, 10
)
NEW_GAMES = Limit(
    "new_games", gettext_lazy("There have been too many new games from your network."), 1000, 5
)
SOLVER = Limit(
    "solver", gettext_lazy("There have been too many hints and reviews from your network."), 1000, 1
)
WRONG_JOIN_CODES = Limit(
    "join_codes",
    gettext_lazy("There have been too many wrong cards and join codes from your network."),
    500,
    10,
)
WRONG_CODES_IN_ONE_BROWSER = Limit(
    "join_codes_in_browser",
    gettext_lazy("There have been too many wrong cards and join codes on this device."),
    10,
    2,
)
SIGN_UPS = Limit(
    "sign_ups", gettext_lazy("There have been too many sign-ups from your network."), 300, 10
)
PASSWORD_CHECKS = Limit(
    "password_checks",
    gettext_lazy("There have been too many passwords tried from your network."),
    500,
    10,
)
ACCOUNT_CHANGES = Limit(
    "account_changes",
    gettext_lazy("There have been too many passwords tried for this account."),
    10,
    10,
)
RESETS = Limit(
    "resets", gettext_lazy("There have been too many password resets from your network."), 150, 10
)
RESETS_TO_ONE_INBOX = Limit(
    "inbox",
    gettext_lazy("There have been too many password resets for that e-mail address."),
    5,
    60,
)
EXPORTS = Limit(
    "exports", gettext_lazy("There have been too many downloads from your network."), 150, 10
)


def client_network(request: HttpRequest) -> str:
    """The client's address. One IPv6 subscriber has a whole /64, so that counts as one."""
    address: str = request.META.get("REMOTE_ADDR", "")
    # Each proxy appends the address that it saw. The client may have forged any before those.
    hops = request.headers.get("X-Forwarded-For", "").split(",")
    if 0 < settings.PROXIES <= len(hops):
        address = hops[-settings.PROXIES].strip() or address
    try:
        parsed = ip_address(address)
    except ValueError:
        return "0.0.0.0"
    if parsed.version == 4:
        return str(parsed)
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False).network_address)
