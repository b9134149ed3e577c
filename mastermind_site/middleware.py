"""What holds for every response of the site."""

import re
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from urllib.parse import urlencode
from zoneinfo import available_timezones

from django.conf import settings
from django.core.exceptions import DisallowedHost, MiddlewareNotUsed, ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, HttpResponseRedirect
from django.http.request import split_domain_port, validate_host
from django.shortcuts import redirect
from django.urls import is_valid_path
from django.utils import timezone
from django.utils.cache import add_never_cache_headers
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy

from games.engine import PlayerError
from games.players.forwarding import forward
from games.players.visitors import Request
from games.web.concurrency import running
from games.web.network import addresses_of
from games.web.refusals import Refusal, is_for_api, refuse

_Handler = Callable[[HttpRequest], HttpResponse]

# These match robots.txt. Other pages are private, or link to each other without end.
_INDEXED = {"games:home", "games:how_to_play", "games:learn", "games:lesson"}
# Some chat apps write the & of a link in this way.
_ESCAPED_AMPERSAND = re.compile("&(amp(;|%3[Bb]))+")

# data: images are for the icons in the API docs' stylesheet.
_POLICY = (
    "default-src 'self'; img-src 'self' data:; base-uri 'none'; form-action 'self'; "
    "frame-ancestors 'none'; object-src 'none'"
)


class Headers(MiddlewareMixin):
    def process_response(self, request: Request, response: HttpResponse) -> HttpResponse:
        # With debug on, Django answers errors with pages of its own that need inline styles.
        if not (settings.DEBUG and response.status_code >= HTTPStatus.BAD_REQUEST):
            response.headers.setdefault("Content-Security-Policy", _POLICY)
        # A stored page would show a stale board, and its forms would count as already sent.
        if "Cache-Control" not in response:
            add_never_cache_headers(response)
        route = request.resolver_match
        if not route or route.view_name not in _INDEXED or request.META.get("QUERY_STRING"):
            response["X-Robots-Tag"] = "noindex, nofollow"
        # htmx sends a boosted form, and would follow a redirect without leaving the page.
        if request.htmx.boosted and "Location" in response:
            response.status_code, response["HX-Redirect"] = HTTPStatus.OK, response["Location"]
        return response


def few_at_a_time(get_response: _Handler) -> _Handler:
    return running()(get_response)


def visitor_time_zone(get_response: _Handler) -> _Handler:
    """Show times, and choose the daily code, by the zone that site.js keeps in a cookie."""

    def middleware(request: HttpRequest) -> HttpResponse:
        name = request.COOKIES.get("tz")
        with timezone.override(name if name and name in _time_zones() else None):
            return get_response(request)

    return middleware


_time_zones = cache(available_timezones)


class KnownHosts:
    """Django's check of the Host header, with the machine's addresses as they are now."""

    def __init__(self, get_response: _Handler) -> None:
        if not settings.LISTENS_AT:
            raise MiddlewareNotUsed
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        domain, _ = split_domain_port(host := request.get_host())
        if not validate_host(domain, settings.HOST_NAMES):
            own = [split_domain_port(each)[0] for each in addresses_of(settings.LISTENS_AT)]
            if domain not in own:
                advice = f"You may need to add {domain!r} to ALLOWED_HOSTS."
                raise DisallowedHost(f"Invalid HTTP_HOST header: {host!r}. {advice}")
        return self._get_response(request)


class RefuseBadRequests:
    """Turns away what no view should see, and answers the errors that views let through."""

    def __init__(self, get_response: _Handler) -> None:
        self._get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if fault := _fault_of(request):
            return refuse(request, fault)
        query = request.META.get("QUERY_STRING", "")
        if request.method == "GET" and _ESCAPED_AMPERSAND.search(query):
            return HttpResponseRedirect(f"?{_ESCAPED_AMPERSAND.sub('&', query)}")
        response = self._get_response(request)
        if isinstance(response, HttpResponseNotAllowed):
            if page := _page_of_form(request):
                return page
            # Django's own 405 response is blank.
            allowed = response["Allow"]
            reason = gettext_lazy("It takes only %(methods)s requests. Nothing was changed.")
            response = refuse(
                request, Refusal(response.status_code, reason, "wrong_method", methods=allowed)
            )
            response["Allow"] = allowed
        return response

    def process_exception(self, request: Request, error: Exception) -> HttpResponse | None:
        # Services look only among the caller's own rows, so another player's row does not exist.
        if isinstance(error, ObjectDoesNotExist):
            return forward(request) or refuse(request, error)
        return refuse(request, error) if isinstance(error, PlayerError) else None


def _fault_of(request: HttpRequest) -> Refusal | None:
    if "Transfer-Encoding" in request.headers and not request.META.get("CONTENT_LENGTH"):
        # Django would read such a body as empty.
        return Refusal(
            HTTPStatus.LENGTH_REQUIRED, gettext_lazy("Send it with a Content-Length."), "no_length"
        )
    length = request.META.get("CONTENT_LENGTH") or "0"
    if not length.isdecimal() or len(length) > 18:
        return Refusal(
            HTTPStatus.BAD_REQUEST,
            gettext_lazy("Its Content-Length is not a number."),
            "bad_length",
        )
    if int(length) > settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
        reason = gettext_lazy("A request may hold 64 KB at most.")
        return Refusal(HTTPStatus.REQUEST_ENTITY_TOO_LARGE, reason, "too_large")
    # PostgreSQL cannot look these up. Forms reject them in their own fields.
    if "\0" in request.path or "%00" in request.META.get("QUERY_STRING", ""):
        return Refusal(
            HTTPStatus.BAD_REQUEST, gettext_lazy("Its address holds a NUL character."), "nul"
        )
    if request.encoding and not _is_text(request):
        request.encoding = "utf-8"  # The error page must be able to read the fields.
        reason = gettext_lazy("It holds characters that are not text. Send it in UTF-8.")
        return Refusal(HTTPStatus.BAD_REQUEST, reason, "not_text")
    return None


def _is_text(request: HttpRequest) -> bool:
    """Django decodes fields by the charset that a request names, and some give lone surrogates."""
    try:
        # The API reads its body itself.
        for fields in [request.GET] if is_for_api(request) else [request.GET, request.POST]:
            urlencode(list(fields.lists()), doseq=True)
    except (UnicodeError, LookupError):
        return False
    return True


def _page_of_form(request: HttpRequest) -> HttpResponse | None:
    """A browser that reopens the address of a form, as a reload can, gets the page above it."""
    is_browsing = request.method == "GET" and "text/html" in request.headers.get("Accept", "")
    above = f"{request.path.rstrip('/').rpartition('/')[0]}/"
    if is_browsing and not is_for_api(request) and is_valid_path(above):
        return redirect(above)
    return None
