"""Django's database sessions, changed so that a guest's games are never lost with one."""

from django.conf import settings
from django.contrib.sessions import middleware
from django.contrib.sessions.backends import db
from django.contrib.sessions.backends.base import UpdateError
from django.contrib.sessions.models import Session
from django.http import HttpRequest, HttpResponse

from games.visitors import GUEST_ID, GUEST_KEY

_RELEASED_COOKIE = "sessionid"


# The class's name is part of the salt that signs stored sessions.
class SessionStore(db.SessionStore):
    def __init__(self, session_key: str | None = None) -> None:
        # A cookie can hold any character, and PostgreSQL cannot look up a NUL.
        super().__init__(session_key if session_key and session_key.isalnum() else None)

    def flush(self) -> None:
        """Forget the user, but not a guest who played here after that user's account was shut."""
        if guest := {name: self[name] for name in (GUEST_ID, GUEST_KEY) if name in self}:
            self.clear()
            self.update(guest)
            self.cycle_key()
        else:
            super().flush()

    def cycle_key(self) -> None:
        """Keep a guest's old key, for a request that is on its way, or in case the log-in fails.

        It opens nothing once the guest's games have moved to the account.
        """
        if GUEST_ID not in self:
            super().cycle_key()
        else:
            # Not save(), which fails if another tab has just deleted the row.
            stored = self.model.objects.filter(pk=self.session_key)
            stored.update(session_data=self.encode(dict(self.items())))
            self.create()

    def save(self, must_create: bool = False) -> None:
        try:
            super().save(must_create)
        except UpdateError:  # Another tab has just logged out, or deleted the account.
            if GUEST_ID not in self:
                raise
            self.flush()


def lock_session(request: HttpRequest) -> None:
    """A form takes this lock first, since some write the session early and others at the end."""
    key = request.COOKIES.get(settings.SESSION_COOKIE_NAME, request.COOKIES.get(_RELEASED_COOKIE))
    Session.objects.select_for_update().filter(pk=SessionStore(key).session_key).exists()


class SessionMiddleware(middleware.SessionMiddleware):
    def process_request(self, request: HttpRequest) -> None:
        """Also open a session whose cookie has Django's default name, and give it our own."""
        super().process_request(request)
        # The old cookie is left alone, since it may be another site's on the same host.
        key = request.COOKIES.get(_RELEASED_COOKIE)
        is_new = settings.SESSION_COOKIE_NAME not in request.COOKIES
        if key and is_new and (session := SessionStore(key)).keys():
            session.modified = True
            request.session = session

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Do not delete an ended session's cookie: another tab may have just replaced it."""
        if request.session.is_empty():
            request.COOKIES.pop(settings.SESSION_COOKIE_NAME, None)
        return super().process_response(request, response)
