"""Makes a form act once, however often it is sent.

The `{% once %}` tag puts a random *claim* in a form. What the form does is stored in one
transaction with a Receipt, which keeps its redirect. A repeat gets that redirect again.

Nothing waits for a twin that is still under way. Both act, and the second to store its receipt
is rolled back.
"""

from collections.abc import Callable
from functools import partial
from http import HTTPStatus
from http.cookies import SimpleCookie
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils.crypto import salted_hmac
from django.views.decorators.csrf import csrf_protect

from accounts.sessions import lock_session
from games.models.receipt import Receipt
from games.refusals import is_for_api
from games.transactions import after_the_form, form_transaction

_MOST_FOR_A_SESSION = 100
_LONGEST_LOCATION = 2000


class _Failed(Exception):
    def __init__(self, response: HttpResponse) -> None:
        self.response = response


class _TwinCameFirst(Exception):
    pass


class _Writes:
    """A database wrapper that notes whether anything was written."""

    happened = False

    def __call__(self, execute: Callable[..., Any], sql: str, *rest: Any) -> Any:
        self.happened |= sql.lstrip().startswith(("INSERT", "UPDATE", "DELETE"))
        return execute(sql, *rest)


class ActOnce:
    """Must come before the session and message middleware, to see the cookies that they set."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # The API reads a body itself, which it could not do once this had read it as a form.
        is_form = request.method == "POST" and not is_for_api(request)
        if not (is_form and request.POST.get("claim")):
            return self._get_response(request)
        key = _hash_of_form(request)
        if receipt := Receipt.objects.filter(pk=key).first():
            return _repeat(request, receipt)
        try:
            with form_transaction(partial(lock_session, request)):
                return self._serve(request, key)
        except _Failed as failure:
            return failure.response
        except _TwinCameFirst:
            return _repeat(request, Receipt.objects.get(pk=key))

    def _serve(self, request: HttpRequest, key: str) -> HttpResponse:
        with connection.execute_wrapper(writes := _Writes()):
            response = self._get_response(request)
        if response.status_code >= HTTPStatus.INTERNAL_SERVER_ERROR:
            raise _Failed(response)
        # A page that answers a form by itself names, in Content-Location, where a repeat goes.
        location = response.get("Location") or response.get("Content-Location")
        if location and writes.happened:
            answer = {
                "session": _hash_of_session(request),
                "location": location if len(location) <= _LONGEST_LOCATION else "/",
                "cookies": {name: each.OutputString() for name, each in response.cookies.items()},
            }
            _, is_first = Receipt.objects.get_or_create(pk=key, defaults=answer)
            after_the_form(partial(_forget_old_receipts, request))
        else:  # The twin may be why it was refused: that name is now taken, or that game over.
            is_first = not Receipt.objects.filter(pk=key).exists()
        if not is_first:
            raise _TwinCameFirst
        return response


def _repeat(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    if receipt.session == _hash_of_session(request):
        return _redirect_with_cookies(request, receipt)
    # The browser already has a newer session cookie, so repeat only the message.
    return _redirect(receipt, [CookieStorage.cookie_name])


# Without the check, another site could hand a visitor the session of a form that it sent itself.
@csrf_protect
def _redirect_with_cookies(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    return _redirect(receipt, list(receipt.cookies))


def _redirect(receipt: Receipt, cookie_names: list[str]) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    for name in cookie_names:
        response.cookies.update(SimpleCookie(receipt.cookies.get(name, "")))
    return response


def _forget_old_receipts(request: HttpRequest) -> None:
    Receipt.objects.expired().delete()
    # Without a session, the rate limits bound how many forms can act.
    if request.COOKIES.get(settings.SESSION_COOKIE_NAME):
        own = Receipt.objects.filter(session=_hash_of_session(request)).order_by("-created")
        for receipt in own[_MOST_FOR_A_SESSION:]:
            receipt.delete()


def _hash_of_form(request: HttpRequest) -> str:
    # A log-in between two taps changes the CSRF token. A form may name more that can change.
    ignored = {"csrfmiddlewaretoken", *request.POST.getlist("unclaimed")}
    fields = sorted(item for item in request.POST.lists() if item[0] not in ignored)
    return _hash(urlencode([("", request.get_full_path()), *fields], doseq=True))


def _hash_of_session(request: HttpRequest) -> str:
    return _hash(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""))


def _hash(text: str) -> str:
    return salted_hmac("receipt", text, algorithm="sha256").hexdigest()
