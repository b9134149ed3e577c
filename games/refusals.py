"""The one way from an error to an answer: a page for people, and JSON under /api/."""

import random
from http import HTTPStatus as Http
from typing import Any

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django_stubs_ext import StrOrPromise

from .engine import MastermindError, PlayerError, from_keys
from .limits import SOLVER, RateLimited
from .services import Conflict
from .solving import SolverBusy
from .wording import SiteError, explain

_STATUSES = {
    Conflict: Http.CONFLICT,
    MastermindError: Http.UNPROCESSABLE_ENTITY,
    RateLimited: Http.TOO_MANY_REQUESTS,
    SolverBusy: Http.SERVICE_UNAVAILABLE,
}
# By the error's code, or else by its status.
_HEADINGS: dict[object, StrOrPromise] = {
    "expired_form": gettext_lazy("That form has expired"),
    "gathering_ended": gettext_lazy("This gathering is over"),
    "invitation_canceled": gettext_lazy("This invitation was canceled"),
    "invitation_used": gettext_lazy("This invitation was already used"),
    "mistyped_link": gettext_lazy("This link is mistyped"),
    "no_review_yet": gettext_lazy("No review yet"),
    "not_today": gettext_lazy("That puzzle is not open"),
    "own_challenge": gettext_lazy("This is your challenge"),
    "too_long_ago": gettext_lazy("That puzzle is not open"),
    Http.FORBIDDEN: gettext_lazy("That is not allowed"),
    Http.NOT_FOUND: gettext_lazy("There is nothing here"),
    Http.METHOD_NOT_ALLOWED: gettext_lazy("This address does not open that way"),
    Http.CONFLICT: gettext_lazy("That is no longer possible"),
    Http.REQUEST_ENTITY_TOO_LARGE: gettext_lazy("That was too much to send"),
    Http.TOO_MANY_REQUESTS: gettext_lazy("Please wait a little"),
    Http.INTERNAL_SERVER_ERROR: gettext_lazy("Something went wrong"),
    Http.SERVICE_UNAVAILABLE: gettext_lazy("Try again in a moment"),
}
_WAYS_ON = {
    "invitation_canceled": (gettext_lazy("Start your own match"), "games:new_match"),
    "invitation_used": (gettext_lazy("Start your own match"), "games:new_match"),
    "locked_out": (gettext_lazy("Reset your password"), "accounts:password_reset"),
    "not_today": (gettext_lazy("Open today’s puzzle"), "games:daily"),
    "too_long_ago": (gettext_lazy("Open today’s puzzle"), "games:daily"),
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
    return Refusal(Http.NOT_FOUND, reason, "mistyped_link")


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
        SOLVER.refund(request)  # Or a class that waits would use up its school's limit.
        if request.method == "GET" and not is_api:
            return ask_to_wait(request)
    if is_api:
        response: HttpResponse = JsonResponse({"detail": str(refusal)}, status=status)
    else:
        heading = _HEADINGS.get(status, gettext("That request could not be read"))
        context = {
            "pegs": from_keys(str(status)),
            "heading": _HEADINGS.get(refusal.code, heading),
            "reason": explain(refusal),
            "csrf_token": get_token(request),  # For the choice of language.
            "way_on": _way_on(request, refusal.code, status),
        }
        # Given the request, the page names the user, which takes a session and a database.
        visitor = request if hasattr(request, "user") and status < 500 else None
        response = HttpResponse(render_to_string("refusal.html", context, visitor), status=status)
    if "retry_after" in refusal.params:
        response["Retry-After"] = str(refusal.params["retry_after"])
    return response


def ask_to_wait(request: HttpRequest, *, download_from: str = "") -> HttpResponse:
    """A poll asks again by itself. Any other page is told to, which needs no script.

    A download leaves this page on the screen, so give the address to go back to.
    """
    if request.headers.get("HX-Request") and not request.headers.get("HX-Boosted"):
        return HttpResponse(status=Http.NO_CONTENT)
    response = render(request, "waiting.html", {"back": download_from}, status=Http.ACCEPTED)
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
            "in to the account that played it. A guest’s games open only in the browser that "
            "played them, for as long as it keeps its cookies."
        )
    return Refusal(Http.NOT_FOUND, reason, "not_found")


def _way_on(request: HttpRequest, code: str, status: int) -> tuple[StrOrPromise, str] | None:
    """A label and an address: for this error, or else back to what the request was about."""
    if code in _WAYS_ON:
        return _WAYS_ON[code][0], reverse(_WAYS_ON[code][1])
    about = request.resolver_match.kwargs if request.resolver_match else {}
    if code in {"not_revealed", "round_started"}:
        return gettext("Back to the projector"), reverse("games:screen", args=[about["token"]])
    if "game_id" in about:
        game = reverse("games:game", args=[about["game_id"]])
        if status != Http.NOT_FOUND:
            return gettext("Back to the game"), game
        if not request.user.is_authenticated:
            return gettext("Log in"), f"{reverse('accounts:login')}?next={game}"
    elif code == "own_challenge":
        return gettext("See who has tried it"), reverse("games:challenge", args=[about["token"]])
    elif request.path.startswith("/matches/") and "token" in about and status == Http.CONFLICT:
        match = reverse("games:resume_match", args=[about["token"]])
        return None if code == "account_deleted" else (gettext("Back to the match"), match)
    return None
