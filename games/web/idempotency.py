"""Makes a form act once, however often it is sent.

The `{% once %}` tag puts a random *idempotency key* in a form. Its view is marked `@repeatable`,
and hands its effect to `act_once`. That stores the effect and the response in one transaction, so
a crash leaves both or neither. A repeat gets the stored response, even if the first never arrived.

Slow work, such as hashing a password or running the solver, comes before `act_once`.
"""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any

from django.conf import settings
from django.contrib import messages
from django.contrib.sessions.models import Session
from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError, transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.utils.http import urlencode
from django.views.decorators.csrf import csrf_exempt, csrf_protect

from games.engine import PlayerError
from games.web.models import StoredResponse

KEY_FIELD = "idempotency_key"

_MOST_FOR_A_SESSION = 100
_LONGEST_LOCATION = 2000
_HAS_ACTED = "mastermind.has_acted"

_View = Callable[..., HttpResponseBase]


def repeatable(view: _View) -> _View:
    """Answer a form that has already acted with its stored response, and do not call the view."""
    protected = csrf_protect(view)

    # The CSRF check comes after the look-up, since the first try may have changed the token.
    @csrf_exempt
    @wraps(view)
    def wrapper(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        if repeated := _repeat(request):
            return repeated
        try:
            response = protected(request, *args, **kwargs)
        except (PlayerError, ObjectDoesNotExist):
            if repeated := _repeat(request):
                return repeated
            raise
        # A copy of the form that acted meanwhile may be why this one was refused.
        return response if _HAS_ACTED in request.META else _repeat(request) or response

    return wrapper


def act_once(request: HttpRequest, effect: Callable[[], HttpResponse]) -> HttpResponse:
    """Run the effect, which returns a redirect. If it raises an error, nothing is changed.

    A page that is no redirect names, in Content-Location, where a repeat should lead.
    """
    key, session_key = _hash_of_form(request), request.session.session_key
    try:
        with transaction.atomic():
            # The row is inserted first, so a copy of the form waits here for this one to end.
            stored = StoredResponse(key=key, cookie=_hash_of_cookie(request))
            if key and not _insert(stored):
                return _respond(request, StoredResponse.objects.get(key=key))
            # Some effects write the session first and others last, which could deadlock.
            Session.objects.select_for_update().filter(pk=session_key).exists()
            response = effect()
            if key:
                _store(request, stored, response)
    except Exception:
        # The effect may have put a guest or a log-in into the session that is now rolled back.
        request.session = type(request.session)(session_key)
        raise
    request.META[_HAS_ACTED] = True
    if key:
        _delete_old_responses(request)
    return response


def _insert(stored: StoredResponse) -> bool:
    try:
        with transaction.atomic():
            stored.save(force_insert=True)
    except IntegrityError:
        return False
    return True


def _store(request: HttpRequest, stored: StoredResponse, response: HttpResponse) -> None:
    location = response.get("Location") or response["Content-Location"]
    stored.location = location if len(location) <= _LONGEST_LOCATION else "/"
    stored.messages = _add_messages(request, [])
    if request.session.modified and not request.session.is_empty():
        request.session.save()
        stored.new_session = request.session.session_key or ""
    stored.save()


def _repeat(request: HttpRequest) -> HttpResponse | None:
    key = _hash_of_form(request)
    stored = StoredResponse.objects.filter(key=key).first() if key else None
    return _respond(request, stored) if stored else None


def _respond(request: HttpRequest, stored: StoredResponse) -> HttpResponse:
    # A browser whose cookie has changed since then got the first response, and has its session.
    if stored.new_session and stored.cookie == _hash_of_cookie(request):
        return _respond_with_session(request, stored)
    _add_messages(request, stored.messages)
    return HttpResponseRedirect(stored.location)


# Without the check, another site could hand a visitor the session of a form that it sent itself.
@csrf_protect
def _respond_with_session(request: HttpRequest, stored: StoredResponse) -> HttpResponse:
    request.session = type(request.session)(stored.new_session)
    request.session.modified = bool(request.session.keys())
    _add_messages(request, stored.messages)
    return HttpResponseRedirect(stored.location)


def _add_messages(request: HttpRequest, more: Iterable[Sequence[Any]]) -> list[Sequence[Any]]:
    """Return all messages that wait for the next page, each once, as a level and a text."""
    waiting = [(each.level, str(each)) for each in messages.get_messages(request)]
    distinct: list[Sequence[Any]] = list(dict.fromkeys([*waiting, *map(tuple, more)]))
    for level, text in distinct:
        messages.add_message(request, level, text)
    return distinct


def _delete_old_responses(request: HttpRequest) -> None:
    StoredResponse.objects.expired().delete()
    # Without a session, the rate limits bound how many forms can act.
    if request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        own = StoredResponse.objects.filter(cookie=_hash_of_cookie(request))
        own.filter(pk__in=own.order_by("-created").values("pk")[_MOST_FOR_A_SESSION:]).delete()


def _hash_of_form(request: HttpRequest) -> str:
    """Empty for a request that has no idempotency key."""
    if not request.POST.get(KEY_FIELD):
        return ""
    # A log-in between two taps changes the CSRF token. A form may name more that can change.
    ignored = {"csrfmiddlewaretoken", *request.POST.getlist("may_differ")}
    fields = sorted(item for item in request.POST.lists() if item[0] not in ignored)
    return _hash(urlencode([("", request.get_full_path()), *fields], doseq=True))


def _hash_of_cookie(request: HttpRequest) -> str:
    return _hash(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""))


def _hash(text: str) -> str:
    return salted_hmac("idempotency", text, algorithm="sha256").hexdigest()
