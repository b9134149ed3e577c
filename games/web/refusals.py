"""The one way from an error to a response: a page for people, and JSON under /api/."""

import random
from http import HTTPStatus as Http
from typing import Any

from django.conf import settings
from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render, resolve_url
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from games.engine import MastermindError, PlayerError, from_keys
from games.web.network import takes_passwords
from games.web.rate_limits import SOLVER, RateLimited
from games.web.solving import SolverBusy
from games.web.wording import SiteError, explain
from games.web.wording.errors import Conflict, Link

_STATUSES = {
    Conflict: Http.CONFLICT,
    MastermindError: Http.UNPROCESSABLE_ENTITY,
    RateLimited: Http.TOO_MANY_REQUESTS,
    SolverBusy: Http.SERVICE_UNAVAILABLE,
}
_HEADINGS: dict[int, StrOrPromise] = {
    Http.FORBIDDEN: gettext_lazy("That is not allowed"),
    Http.NOT_FOUND: gettext_lazy("There is nothing here"),
    Http.METHOD_NOT_ALLOWED: gettext_lazy("This address does not open that way"),
    Http.CONFLICT: gettext_lazy("That is no longer possible"),
    Http.REQUEST_ENTITY_TOO_LARGE: gettext_lazy("That was too much to send"),
    Http.TOO_MANY_REQUESTS: gettext_lazy("Please wait a little"),
    Http.INTERNAL_SERVER_ERROR: gettext_lazy("Something went wrong"),
    Http.SERVICE_UNAVAILABLE: gettext_lazy("Try again in a moment"),
}


class Refusal(SiteError):
    """An error that only the web has, with its status."""

    def __init__(self, status: int, reason: StrOrPromise, code: str = "", **params: Any) -> None:
        super().__init__(reason, code=code, **params)
        self.status = status


def mistyped_link() -> Refusal:
    reason = gettext_lazy(
        "No challenge or match has this link. Check that it came whole, or ask for it again. "
        "A link that nobody has used is also canceled when its maker deletes their account."
    )
    heading = gettext_lazy("This link is mistyped")
    return Refusal(Http.NOT_FOUND, reason, "mistyped_link", heading=heading)


def is_for_api(request: HttpRequest) -> bool:
    return request.path.startswith("/api/")


def status_of(error: PlayerError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))


def refuse(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Answer a PlayerError. Any other error means that what was asked for does not exist."""
    is_api = is_for_api(request)
    refusal = exception if isinstance(exception, PlayerError) else _not_found(exception, is_api)
    status = status_of(refusal)
    if isinstance(refusal, SolverBusy):
        # Otherwise pupils who are waiting would use up their school's rate limit.
        SOLVER.refund(request)
        if request.method == "GET" and not is_api:
            return ask_to_wait(request)
    if is_api:
        response: HttpResponse = JsonResponse({"detail": str(refusal)}, status=status)
    else:
        own = refusal if isinstance(refusal, SiteError) else SiteError()
        heading = _HEADINGS.get(status, gettext("That request could not be read"))
        context = {
            "pegs": from_keys(str(status)),
            "heading": own.heading or heading,
            "reason": explain(refusal),
            "csrf_token": get_token(request),  # A change of language leads back here.
            "next_link": own.next_link or _link_to_game(request, status),
        }
        # Given the request, the page names the user, which takes a session and a database.
        visitor = request if hasattr(request, "user") and status < 500 else None
        response = HttpResponse(render_to_string("refusal.html", context, visitor), status=status)
    if "retry_after" in refusal.params:
        response["Retry-After"] = str(refusal.params["retry_after"])
    return response


def ask_to_wait(request: HttpRequest, *, back: Link | None = None) -> HttpResponse:
    """A poll asks again by itself. Any other page is told to, which needs no script.

    A download leaves this page on the screen, so give the way back.
    """
    if request.headers.get("HX-Request") and not request.headers.get("HX-Boosted"):
        return HttpResponse(status=Http.NO_CONTENT)
    response = render(request, "waiting.html", {"way_back": back}, status=Http.ACCEPTED)
    # Those who were turned away together should not all come back together.
    response["Refresh"] = response["Retry-After"] = str(random.randint(1, 3))
    return response


def _not_found(error: Exception, is_api: bool) -> Refusal:
    reason: StrOrPromise
    if is_api and isinstance(error, ObjectDoesNotExist):
        reason = "There is no such game of yours, or the move is not yours."
    elif is_api:
        reason = "There is no such route or game. See /api/v1/docs."
    else:
        reason = gettext_lazy(
            "Check the address. A game opens only for its own players: if this one is yours, log "
            "in to the account that played it, or type your card. A guest’s games open only in "
            "the browser that played them, for as long as it keeps its cookies."
        )
    return Refusal(Http.NOT_FOUND, reason, "not_found")


def _link_to_game(request: HttpRequest, status: int) -> Link | None:
    """If the request was about a game: back to it, or to the log-in that may open it."""
    about = request.resolver_match.kwargs if request.resolver_match else {}
    if "game_id" not in about:
        return None
    game = reverse("games:game", args=[about["game_id"]])
    if status != Http.NOT_FOUND:
        return Link(gettext("Back to the game"), game)
    if request.user.is_authenticated or not takes_passwords(request):
        return None
    return Link(gettext("Log in"), f"{resolve_url(settings.LOGIN_URL)}?next={game}")
