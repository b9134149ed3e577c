"""Makes a form act once, however often it is sent.

The `{% once %}` tag puts a random *claim* in a form. The first request with that claim and those
fields is served, and its redirect is kept as a Receipt. A repeat waits for it, and gets the same.
"""

import time
from collections.abc import Callable
from datetime import timedelta
from http.cookies import SimpleCookie
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.messages.storage.cookie import CookieStorage
from django.http import HttpRequest, HttpResponse, HttpResponseRedirect
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.views.decorators.csrf import csrf_protect

from games.models import Receipt

_KEPT_FOR = timedelta(days=1)
# No request takes this long. One that left a receipt empty for longer was killed.
_LONGEST_REQUEST = timedelta(seconds=30)


class ActOnce:
    """Must come before the session and message middleware, to see the cookies that they set."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        # The API reads a body itself, which it could not do once this had read it as a form.
        is_form = request.method == "POST" and not request.path.startswith("/api/")
        if not (is_form and request.POST.get("claim")):
            return self._get_response(request)
        key, session = _hash_of_form(request), _hash_of_session(request)
        while True:
            _forget_old_receipts(key)
            receipt, is_first = Receipt.objects.get_or_create(pk=key, defaults={"session": session})
            if is_first:
                return self._serve(request, key)
            if receipt.location and receipt.session == session:
                return _repeat_with_cookies(request, receipt)
            if receipt.location:
                # The browser already has a newer session cookie, so repeat only the message.
                return _repeat(receipt, [CookieStorage.cookie_name])
            time.sleep(0.1)

    def _serve(self, request: HttpRequest, key: str) -> HttpResponse:
        response = self._get_response(request)
        receipt = Receipt.objects.filter(pk=key)
        # A page that answers a form by itself names, in Content-Location, where a repeat goes.
        if location := response.get("Location") or response.get("Content-Location"):
            cookies = {name: cookie.OutputString() for name, cookie in response.cookies.items()}
            receipt.update(location=location, cookies=cookies)
        else:  # It was refused, so another try is a first try.
            receipt.delete()
        return response


# Without the check, another site could hand a visitor the session of a form that it sent itself.
@csrf_protect
def _repeat_with_cookies(request: HttpRequest, receipt: Receipt) -> HttpResponse:
    return _repeat(receipt, list(receipt.cookies))


def _repeat(receipt: Receipt, cookie_names: list[str]) -> HttpResponse:
    response = HttpResponseRedirect(receipt.location)
    for name in cookie_names:
        response.cookies.update(SimpleCookie(receipt.cookies.get(name, "")))
    return response


def _forget_old_receipts(key: str) -> None:
    now = timezone.now()
    expired = Receipt.objects.filter(created__lt=now - _KEPT_FOR)
    killed = Receipt.objects.filter(pk=key, location="", created__lt=now - _LONGEST_REQUEST)
    (expired | killed).delete()


def _hash_of_form(request: HttpRequest) -> str:
    # A log-in between two taps changes the CSRF token. A form may name more that can change.
    ignored = {"csrfmiddlewaretoken", *request.POST.getlist("unclaimed")}
    fields = sorted(item for item in request.POST.lists() if item[0] not in ignored)
    return _hash(urlencode([("", request.get_full_path()), *fields], doseq=True))


def _hash_of_session(request: HttpRequest) -> str:
    return _hash(request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""))


def _hash(text: str) -> str:
    return salted_hmac("receipt", text, algorithm="sha256").hexdigest()
