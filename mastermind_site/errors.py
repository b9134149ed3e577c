"""Refusals that no one view gives: a styled page for people, and JSON under /api/."""

import sys
from http import HTTPStatus
from math import ceil
from typing import Any

from django.db import InterfaceError, OperationalError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.template.loader import render_to_string
from django.urls import reverse
from django.views import defaults

from accounts import lockout
from games.engine import from_keys
from games.limits import RateLimited

_HEADINGS = {
    HTTPStatus.BAD_REQUEST: "That request could not be read",
    HTTPStatus.METHOD_NOT_ALLOWED: "This address does not open that way",
    HTTPStatus.CONFLICT: "That is no longer possible",
    HTTPStatus.LENGTH_REQUIRED: "That request could not be read",
    HTTPStatus.REQUEST_ENTITY_TOO_LARGE: "That was too much to send",
    HTTPStatus.TOO_MANY_REQUESTS: "Please wait a little",
    HTTPStatus.INTERNAL_SERVER_ERROR: "Something went wrong",
    HTTPStatus.SERVICE_UNAVAILABLE: "Try again in a moment",
}


def json_error(status: int, reason: str) -> HttpResponse:
    return JsonResponse({"detail": reason}, status=status)


def refusal(
    request: HttpRequest,
    status: HTTPStatus,
    reason: str,
    retry_after: int | None = None,
    link: tuple[str, str] | None = None,
) -> HttpResponse:
    if _is_for_api(request):
        response = json_error(status, reason)
    else:
        # Without the request, so that the page needs neither session nor database.
        context = {
            "pegs": from_keys(str(status.value)),
            "heading": _HEADINGS[status],
            "reason": reason,
            "link": link,
        }
        response = HttpResponse(render_to_string("refusal.html", context), status=status)
    if retry_after is not None:
        response["Retry-After"] = retry_after
    return response


def try_later(request: HttpRequest, error: Any) -> HttpResponse:
    """Answer RateLimited or SolverBusy."""
    if isinstance(error, RateLimited):
        return refusal(request, HTTPStatus.TOO_MANY_REQUESTS, str(error), error.retry_after)
    return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, str(error), retry_after=2)


def locked_out(request: HttpRequest, *details: object) -> HttpResponse:
    seconds = max(1, ceil(lockout.time_left(request).total_seconds()))
    reason = (
        f"{RateLimited('wrong passwords for that name', seconds)} A new password ends the wait."
    )
    link = "Reset your password", reverse("accounts:password_reset")
    return refusal(request, HTTPStatus.TOO_MANY_REQUESTS, reason, seconds, link)


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    # Django reports a session that it could not save as a bad request.
    if _is_database_trouble(exception):
        return server_error(request)
    reason = "Part of it was malformed, or it came to an address that this site does not answer to."
    return refusal(request, HTTPStatus.BAD_REQUEST, reason)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    if _is_for_api(request):
        return json_error(HTTPStatus.NOT_FOUND, "There is no such route or game. See /api/v1/docs.")
    return defaults.page_not_found(request, exception)


def server_error(request: HttpRequest) -> HttpResponse:
    if _is_database_trouble(sys.exception()):
        reason = "The database is down or full. Every marked guess is safe: try again shortly."
        return refusal(request, HTTPStatus.SERVICE_UNAVAILABLE, reason, retry_after=5)
    reason = "The fault is ours. Every marked guess is safe: try again in a moment."
    return refusal(request, HTTPStatus.INTERNAL_SERVER_ERROR, reason)


def _is_database_trouble(error: BaseException | None) -> bool:
    return error is not None and (
        isinstance(error, OperationalError | InterfaceError)
        or _is_database_trouble(error.__context__)
    )


def _is_for_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")
