"""The one way from an error to an answer: a page for people, and JSON under /api/."""

import random
from http import HTTPStatus as Http

from django.core.exceptions import ObjectDoesNotExist
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.template.loader import render_to_string
from django.urls import reverse

from .engine import MastermindError, PlayerError, from_keys
from .limits import SOLVER, RateLimited
from .services import Conflict
from .solving import SolverBusy

_STATUSES = {
    Conflict: Http.CONFLICT,
    MastermindError: Http.UNPROCESSABLE_ENTITY,
    RateLimited: Http.TOO_MANY_REQUESTS,
    SolverBusy: Http.SERVICE_UNAVAILABLE,
}
# By the error's code, or else by its status.
_HEADINGS: dict[object, str] = {
    "expired_form": "That form has expired",
    "gathering_ended": "This gathering is over",
    "invitation_canceled": "This invitation was canceled",
    "invitation_used": "This invitation was already used",
    "mistyped_link": "This link is mistyped",
    "no_review_yet": "No review yet",
    "not_today": "That puzzle is not open",
    "own_challenge": "This is your challenge",
    "too_long_ago": "That puzzle is not open",
    Http.FORBIDDEN: "That is not allowed",
    Http.NOT_FOUND: "There is nothing here",
    Http.METHOD_NOT_ALLOWED: "This address does not open that way",
    Http.CONFLICT: "That is no longer possible",
    Http.REQUEST_ENTITY_TOO_LARGE: "That was too much to send",
    Http.TOO_MANY_REQUESTS: "Please wait a little",
    Http.INTERNAL_SERVER_ERROR: "Something went wrong",
    Http.SERVICE_UNAVAILABLE: "Try again in a moment",
}
_WAYS_ON = {
    "invitation_canceled": ("Start your own match", "games:new_match"),
    "invitation_used": ("Start your own match", "games:new_match"),
    "locked_out": ("Reset your password", "accounts:password_reset"),
    "not_today": ("Open today’s puzzle", "games:daily"),
    "too_long_ago": ("Open today’s puzzle", "games:daily"),
}


class Refusal(PlayerError):
    """An error that only the web has, with its status."""

    def __init__(self, status: int, reason: str, code: str = "", **params: object) -> None:
        super().__init__(reason, code=code, **params)
        self.status = status


def mistyped_link() -> Refusal:
    reason = (
        "No challenge or match has this link. Check that it came whole, or ask for it again. "
        "A link that nobody has used is also canceled when its maker deletes their account."
    )
    return Refusal(Http.NOT_FOUND, reason, "mistyped_link")


def status_of(error: PlayerError) -> int:
    if isinstance(error, Refusal):
        return error.status
    return next(status for kind, status in _STATUSES.items() if isinstance(error, kind))


def refuse(request: HttpRequest, exception: Exception) -> HttpResponse:
    """Answer a PlayerError. Any other error means that what was asked for does not exist."""
    is_api = request.path.startswith("/api/")
    refusal = exception if isinstance(exception, PlayerError) else _not_found(exception, is_api)
    status = status_of(refusal)
    if isinstance(refusal, SolverBusy):
        SOLVER.refund(request)  # Or a class that waits would use up its school's limit.
        if request.method == "GET" and not is_api:
            return _wait(request)
    if is_api:
        response: HttpResponse = JsonResponse({"detail": str(refusal)}, status=status)
    else:
        heading = _HEADINGS.get(status, "That request could not be read")
        context = {
            "pegs": from_keys(str(status)),
            "heading": _HEADINGS.get(refusal.code, heading),
            "reason": str(refusal),
            "way_on": _way_on(request, refusal.code, status),
        }
        # Given the request, the page names the user, which takes a session and a database.
        visitor = request if hasattr(request, "user") and status < 500 else None
        response = HttpResponse(render_to_string("refusal.html", context, visitor), status=status)
    if "retry_after" in refusal.params:
        response["Retry-After"] = str(refusal.params["retry_after"])
    return response


def _wait(request: HttpRequest) -> HttpResponse:
    """A poll asks again by itself. Any other page is told to, which needs no script."""
    if request.headers.get("HX-Request") and not request.headers.get("HX-Boosted"):
        return HttpResponse(status=Http.NO_CONTENT)
    response = render(request, "waiting.html", status=Http.ACCEPTED)
    # Those who were turned away together should not all come back together.
    response["Refresh"] = response["Retry-After"] = str(random.randint(1, 3))
    return response


def _not_found(error: Exception, is_api: bool) -> Refusal:
    if is_api and isinstance(error, ObjectDoesNotExist):
        reason = "There is no such game of yours, or the move is not yours."
    elif is_api:
        reason = "There is no such route or game. See /api/v1/docs."
    else:
        reason = (
            "Check the address. A game opens only for its own players: if this one is yours, log "
            "in to the account that played it. A guest’s games open only in the browser that "
            "played them, for as long as it keeps its cookies."
        )
    return Refusal(Http.NOT_FOUND, reason, "not_found")


def _way_on(request: HttpRequest, code: str, status: int) -> tuple[str, str] | None:
    """A label and an address: for this error, or else back to what the request was about."""
    if code in _WAYS_ON:
        return _WAYS_ON[code][0], reverse(_WAYS_ON[code][1])
    about = request.resolver_match.kwargs if request.resolver_match else {}
    if code in {"not_revealed", "round_started"}:
        return "Back to the projector", reverse("games:screen", args=[about["token"]])
    if "game_id" in about:
        game = reverse("games:game", args=[about["game_id"]])
        if status != Http.NOT_FOUND:
            return "Back to the game", game
        if not request.user.is_authenticated:
            return "Log in", f"{reverse('accounts:login')}?next={game}"
    elif code == "own_challenge":
        return "See who has tried it", reverse("games:challenge", args=[about["token"]])
    elif request.path.startswith("/matches/") and "token" in about and status == Http.CONFLICT:
        match = reverse("games:resume_match", args=[about["token"]])
        return None if code == "account_deleted" else ("Back to the match", match)
    return None
