"""The handlers that Django and django-axes call for their own errors."""

import sys
from http import HTTPStatus
from math import ceil

from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent
from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.translation import gettext_lazy

from accounts import lockout
from games.web.rate_limits import RateLimited
from games.web.refusals import Refusal, refuse
from games.web.wording.errors import Link


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    seconds = max(1, ceil(lockout.time_left(request).total_seconds()))
    what = gettext_lazy("There have been too many wrong passwords for that name.")
    next_link = Link(gettext_lazy("Reset your password"), reverse("accounts:password_reset"))
    return refuse(request, RateLimited(what, seconds, code="locked_out", next_link=next_link))


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django reports a session that it could not save as a bad request.
    if _is_database_trouble(exception):
        return server_error(request)
    if isinstance(exception, TooManyFieldsSent | RequestDataTooBig):
        reason = gettext_lazy("That address or form is far longer than any that this site makes.")
        return refuse(request, Refusal(HTTPStatus.BAD_REQUEST, reason, "malformed"))
    reason = gettext_lazy(
        "Part of it was malformed, or it came to an address that this site does not answer to."
    )
    return refuse(request, Refusal(HTTPStatus.BAD_REQUEST, reason, "malformed"))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    reason = gettext_lazy("Your account does not have permission to do that.")
    return refuse(request, Refusal(HTTPStatus.FORBIDDEN, reason, "forbidden"))


def csrf_failure(request: HttpRequest, reason: str = "") -> HttpResponse:
    advice = gettext_lazy(
        "Nothing was changed. Go back, reload the page and try again. "
        "The site needs cookies to keep your games, so check that they are allowed."
    )
    heading = gettext_lazy("That form has expired")
    return refuse(request, Refusal(HTTPStatus.FORBIDDEN, advice, "expired_form", heading=heading))


def server_error(request: HttpRequest) -> HttpResponse:
    if _is_database_trouble(sys.exception()):
        reason = gettext_lazy(
            "The database is down or full. Every marked guess is safe: try again shortly."
        )
        error = Refusal(HTTPStatus.SERVICE_UNAVAILABLE, reason, "database_down", retry_after=5)
        return refuse(request, error)
    reason = gettext_lazy("The fault is ours. Every marked guess is safe: try again in a moment.")
    return refuse(request, Refusal(HTTPStatus.INTERNAL_SERVER_ERROR, reason, "our_fault"))


def _is_database_trouble(error: BaseException | None) -> bool:
    return error is not None and (
        isinstance(error, OperationalError | InterfaceError)
        or _is_database_trouble(error.__context__)
    )
