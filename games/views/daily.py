"""One code a day, the same for everyone."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games import services
from games.forms import DailyForm, cleaned
from games.models import Game
from games.presenters import daily_calendar, daily_chart, present, share_text
from games.visitors import Request, player_for_new_game

from .common import public_link


@require_http_methods(["GET", "HEAD", "POST"])
def today(request: Request) -> HttpResponse:
    if request.method != "POST":
        return _show(request, _game_of(request, timezone.localdate()))
    challenge = services.daily_challenge(day=cleaned(DailyForm(request.POST))["date"])
    breaker = player_for_new_game(request)
    today = timezone.localdate() if "tz" in request.COOKIES else None
    return redirect(services.accept_challenge(challenge=challenge, breaker=breaker, today=today))


@require_safe
def result(request: Request, day: date) -> HttpResponse:
    game = _game_of(request, day)
    return _show(request, game) if game else redirect("games:daily")


def _game_of(request: Request, day: date) -> Game | None:
    return Game.objects.broken_by(request.player).filter(challenge__day=day).for_display().first()


def _show(request: Request, game: Game | None) -> HttpResponse:
    view, today = present(game, request.player) if game else None, timezone.localdate()
    context: dict[str, Any] = {"game": view, "today": today, "day": view.day if view else today}
    context["record"] = request.summarize_record(by_day=True)
    context["months"] = daily_calendar(request.player, today)
    if view and view.is_over and game and game.challenge:
        context |= {
            "chart": daily_chart(game.challenge),
            # The bars are the numbers of guesses, and then one for those who lost.
            "my_bar": len(view.turns) if view.is_victory else view.rules.rounds + 1,
            "share": share_text(view, public_link(request, reverse("games:daily"))),
            "midnight": timezone.make_aware(datetime.combine(today + timedelta(days=1), time())),
        }
    return render(request, "games/daily.html", context)
