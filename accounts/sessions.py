"""Django's database sessions, changed so that a guest's games are never lost with one."""

import json
import re
from typing import Any

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse

from games.players.visitors import GUEST_ID, GUEST_KEY, SET_ASIDE

# The cookie's name changes with the secret key. Before 1.2 it was Django's default.
_ANY_SESSION_COOKIE = re.compile("mastermind_[0-9a-f]{6}|sessionid")


class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can hold any character, and PostgreSQL cannot look up a NUL.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def encode(self, session_dict: dict[str, Any]) -> str:
        """Leave out Django's signature, so that a guest loses nothing with the secret key.

        The data never leaves the database. A new key still ends every log-in to an account.
        """
        return json.dumps(session_dict)

    def decode(self, session_data: bytes | str) -> dict[str, Any]:
        return dict(json.loads(session_data))

    def flush(self) -> None:
        """Forget the user, but no guest who has played in this browser."""
        if guests := self._guests():
            self.clear()
            self.update(guests)
            self.cycle_key()
        else:
            super().flush()

    def cycle_key(self) -> None:
        """Keep a guest's old key, for a request that is on its way, or in case the log-in fails.

        It opens nothing once the guest's games have moved to the account.
        """
        if not self._guests():
            super().cycle_key()
        else:
            # Calling save() would fail if another tab had just deleted the row.
            stored = self.model.objects.filter(pk=self.session_key)
            stored.update(session_data=self.encode(dict(self.items())))
            self.create()

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError:  # Another tab has just logged out, or deleted the account.
            if not self._guests():
                raise
            self.flush()

    def _guests(self) -> dict[str, Any]:
        """What the session holds of them."""
        names = [GUEST_ID, GUEST_KEY] if GUEST_ID in self else []
        names += [SET_ASIDE] if self.get(SET_ASIDE) else []
        return {name: self[name] for name in names if name in self}


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """Also open a session whose cookie has an earlier name, and give it today's."""
        super().process_request(request)
        if settings.SESSION_COOKIE_NAME in request.COOKIES:
            return
        # The earlier cookie is left alone, since it may be another site's on the same host.
        keys = [key for name, key in request.COOKIES.items() if _ANY_SESSION_COOKIE.fullmatch(name)]
        sessions = Session.objects.filter(pk__in=[key for key in keys if key.isalnum()])
        if latest := sessions.order_by("expire_date").last():
            request.session = SessionStore(latest.pk)
            request.session.modified = bool(request.session.keys())

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Do not delete an ended session's cookie: another tab may have just replaced it."""
        if request.session.is_empty():
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return super().process_response(request, response)
