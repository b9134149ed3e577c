"""One code a day, the same for everyone. A day's page is its board."""

from datetime import date
from http import HTTPStatus
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games.challenges import services
from games.challenges.dailies import daily_calendar, weekday_initials
from games.challenges.forms import DailyForm
from games.challenges.models import DAILIES_STAY_OPEN, Challenge
from games.engine import PlayerError, Rules
from games.models.kinds import Kind
from games.play.models import Game
from games.play.presenters import GameView, blank_board, present
from games.play.responses import MOVE_ERRORS, SWAP_ACTIONS, show_board, show_page
from games.players.visitors import Request, player_for_new_game
from games.web.fields import cleaned
from games.web.idempotency import act_once, repeatable
from games.web.refusals import status_of
from games.web.wording import explain, read_code


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def today(request: Request) -> HttpResponse:
    if request.method == "POST":
        return _start(request)
    asked, today = cleaned(DailyForm(request.GET))["date"], timezone.localdate()
    day = asked if asked and today - DAILIES_STAY_OPEN <= asked <= today else today
    return _show(request, _played(request, day) or _blank(request, day))


@require_safe
def result(request: Request, day: date) -> HttpResponse:
    game = _played(request, day)
    return _show(request, game) if game else redirect(reverse("games:daily", query={"date": day}))


@require_safe
def past_days(request: Request) -> HttpResponse:
    months = daily_calendar(request.player, timezone.localdate())
    context = {"months": months, "weekdays": weekday_initials()}
    return render(request, "games/challenges/past_days.html", context)


def _start(request: Request) -> HttpResponse:
    day = cleaned(DailyForm(request.POST))["date"]
    challenge, typed = services.daily_challenge(day=day), request.POST.get("code", "")
    own_date = timezone.localdate() if "tz" in request.COOKIES else None

    def start() -> HttpResponse:
        guess = read_code(challenge.rules, typed) if typed.strip() else None
        breaker = player_for_new_game(request)
        game = services.start_daily(
            challenge=challenge, breaker=breaker, today=own_date, first_guess=guess
        )
        return redirect(game)

    try:
        return act_once(request, start)
    except MOVE_ERRORS as error:
        return _refuse(request, day or timezone.localdate(), error, typed)


def _refuse(request: Request, day: date, error: PlayerError, typed: str) -> HttpResponse:
    """The empty board may be a stale one, which is then brought up to date."""
    game, status = _played(request, day) or _blank(request, day), status_of(error)
    context: dict[str, Any] = {"error": explain(error), "typed": typed}
    if request.htmx:
        return show_board(request, game, status, and_swap=SWAP_ACTIONS, **context)
    return _show(request, game, status, **context)


def _played(request: Request, day: date) -> GameView | None:
    game = Game.objects.broken_by(request.player).filter(challenge__day=day).first()
    return present(game, request.player) if game else None


def _blank(request: Request, day: date) -> GameView:
    """Nothing is stored until the first guess, and no code is drawn."""
    kind = Kind.LATE_DAILY if day < timezone.localdate() else Kind.DAILY
    return blank_board(Rules(), kind, request.player, challenge=Challenge(day=day))


def _show(
    request: Request, game: GameView, status: int = HTTPStatus.OK, **context: Any
) -> HttpResponse:
    context["today"] = timezone.localdate()
    return show_page(request, game, status, "games/challenges/daily.html", **context)
