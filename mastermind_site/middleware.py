"""What holds for every answer of the site."""

from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from zoneinfo import available_timezones

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed
from django.template.loader import render_to_string
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from games.solving import SolverBusy

_Handler = Callable[[HttpRequest], HttpResponse]

_POLICY = (
    "default-src 'self'; base-uri 'none'; form-action 'self'; "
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


def visitor_time_zone(get_response: _Handler) -> _Handler:
    """Show times, and choose the daily puzzle, by the zone that site.js keeps in a cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name = request.COOKIES.get("tz")
        with timezone.override(name if name and name in _time_zones() else None):
            return get_response(request)

    return middleware


_time_zones = cache(available_timezones)


def explain_wrong_method(get_response: _Handler) -> _Handler:
    """Give Django's blank 405 a page: people reach it by reopening the address of a form."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            response.content = render_to_string("405.html", request=request)
        return response

    return middleware


class TryAgainLater(MiddlewareMixin):
    """Answers a passing shortage with a clear 503."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if not isinstance(error, SolverBusy):
            return None
        page = render_to_string("503.html", {"reason": str(error)})
        response = HttpResponse(page, status=HTTPStatus.SERVICE_UNAVAILABLE)
        response["Retry-After"] = 2
        return response
