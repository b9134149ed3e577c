"""What holds for every answer of the site."""

from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Any
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django_htmx.http import HttpResponseClientRedirect

from games.limits import RateLimited
from games.services import Conflict
from games.solving import SolverBusy

from .errors import refusal, try_later

_Handler = Callable[[HttpRequest], HttpResponse]

# data: images are for the icons in the API docs' stylesheet.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


def content_security_policy(get_response: _Handler) -> _Handler:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # With debug on, Django answers errors with pages of its own that need inline styles.
        if not (settings.DEBUG and response.status_code >= HTTPStatus.BAD_REQUEST):
            response.headers.setdefault("Content-Security-Policy", _POLICY)
        return response

    return middleware


def never_cache_by_default(get_response: _Handler) -> _Handler:
    """A stored page would show a stale board, and its forms would count as already sent."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        return response

    return middleware


def redirect_boosted_forms(get_response: _Handler) -> _Handler:
    """A boosted form is sent by htmx, which would follow a redirect without leaving the page."""

    def middleware(request: Any) -> HttpResponse:
        response = get_response(request)
        if request.htmx.boosted and "Location" in response:
            redirect = HttpResponseClientRedirect(response["Location"])
            redirect.cookies = response.cookies
            return redirect
        return response

    return middleware


def visitor_time_zone(get_response: _Handler) -> _Handler:
    """Show times, and choose the daily puzzle, by the zone that site.js keeps in a cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name = request.COOKIES.get("tz")
        with timezone.override(name if name and name in _time_zones() else None):
            return get_response(request)

    return middleware


_time_zones = cache(available_timezones)


class Refusals:
    """Turns away what no view should see, and words the refusals that any view may meet."""

    def __init__(self, get_response: _Handler) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if "Transfer-Encoding" in request.headers and not request.META.get("CONTENT_LENGTH"):
            # Django would read such a body as empty.
            return refusal(request, HTTPStatus.LENGTH_REQUIRED, "Send it with a Content-Length.")
        length = request.META.get("CONTENT_LENGTH") or "0"
        if not length.isdecimal() or len(length) > 18:
            return refusal(request, HTTPStatus.BAD_REQUEST, "Its Content-Length is not a number.")
        if int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            reason = "A request may hold 64 KB at most."
            return refusal(request, HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason)
        # PostgreSQL cannot look these up. Forms reject them in their own fields.
        if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
            return refusal(request, HTTPStatus.BAD_REQUEST, "Its address holds a NUL character.")
        response = self._get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            # Django's own is blank, and people reach it by reopening the address of a form.
            allowed = response["Allow"]
            reason = f"It takes only {allowed} requests. Nothing was changed."
            response = refusal(request, HTTPStatus.METHOD_NOT_ALLOWED, reason)
            response["Allow"] = allowed
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, Conflict):
            return refusal(request, HTTPStatus.CONFLICT, str(error))
        return try_later(request, error) if isinstance(error, RateLimited | SolverBusy) else None
