"""One code a day, the same for everyone."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games.challenges import services
from games.challenges.forms import DailyForm
from games.challenges.presenters.daily import daily_calendar, daily_chart
from games.common.fields import cleaned
from games.models.challenge import DAILIES_STAY_OPEN
from games.models.game import Game
from games.play.presenters.game import present
from games.play.views.board import shared_result
from games.players.guests import is_newcomer
from games.visitors import Request, player_for_new_game


@require_http_methods(["GET", "HEAD", "POST"])
def today(request: Request) -> HttpResponse:
    if request.method != "POST":
        asked, today = cleaned(DailyForm(request.GET))["date"], timezone.localdate()
        day = asked if asked and today - DAILIES_STAY_OPEN <= asked <= today else today
        return _show(request, day, _game_of(request, day))
    challenge = services.daily_challenge(day=cleaned(DailyForm(request.POST))["date"])
    breaker = player_for_new_game(request)
    own_date = timezone.localdate() if "tz" in request.COOKIES else None
    return redirect(services.accept_challenge(challenge=challenge, breaker=breaker, today=own_date))


@require_safe
def result(request: Request, day: date) -> HttpResponse:
    game = _game_of(request, day)
    return _show(request, day, game) if game else redirect(f"{reverse('games:daily')}?date={day}")


def _game_of(request: Request, day: date) -> Game | None:
    return Game.objects.broken_by(request.player).filter(challenge__day=day).for_display().first()


def _show(request: Request, day: date, game: Game | None) -> HttpResponse:
    view, today = present(game, request.player) if game else None, timezone.localdate()
    context: dict[str, Any] = {"game": view, "today": today, "day": day}
    context["record"] = request.summarize_record(by_day=True)
    context["is_newcomer"] = is_newcomer(player=request.player)
    context["months"] = daily_calendar(request.player, today)
    if view and view.is_over and game and game.challenge:
        chart = daily_chart(game.challenge)
        context |= {
            "chart": chart,
            "has_company": sum(bar.games for bar in chart) > 1,
            # The bars are the numbers of guesses, and then one for those who lost.
            "my_bar": len(view.turns) if view.is_victory else view.rules.rounds + 1,
            "share": shared_result(request, view),
            "midnight": timezone.make_aware(datetime.combine(today + timedelta(days=1), time())),
        }
    return render(request, "games/challenges/daily.html", context)
