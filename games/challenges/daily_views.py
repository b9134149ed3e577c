"""One code a day, the same for everyone."""

from datetime import date, datetime, time, timedelta
from typing import Any

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games.challenges import services
from games.challenges.dailies import daily_calendar, daily_chart, daily_record_of
from games.challenges.forms import DailyForm
from games.challenges.models import DAILIES_STAY_OPEN
from games.coach.presenters.result import Result
from games.play.models import Game
from games.play.presenters import for_a_list, present
from games.play.services import is_newcomer
from games.players.visitors import Request, player_for_new_game
from games.web.fields import cleaned
from games.web.idempotency import act_once, repeatable


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def today(request: Request) -> HttpResponse:
    if request.method != "POST":
        asked, today = cleaned(DailyForm(request.GET))["date"], timezone.localdate()
        day = asked if asked and today - DAILIES_STAY_OPEN <= asked <= today else today
        return _show(request, day, _game_of(request, day))
    challenge = services.daily_challenge(day=cleaned(DailyForm(request.POST))["date"])
    own_date = timezone.localdate() if "tz" in request.COOKIES else None

    def start() -> HttpResponse:
        breaker = player_for_new_game(request)
        game = services.accept_challenge(challenge=challenge, breaker=breaker, today=own_date)
        return redirect(game)

    return act_once(request, start)


@require_safe
def result(request: Request, day: date) -> HttpResponse:
    game = _game_of(request, day)
    return _show(request, day, game) if game else redirect(f"{reverse('games:daily')}?date={day}")


def _game_of(request: Request, day: date) -> Game | None:
    return for_a_list(Game.objects.broken_by(request.player)).filter(challenge__day=day).first()


def _show(request: Request, day: date, game: Game | None) -> HttpResponse:
    view, today = present(game, request.player) if game else None, timezone.localdate()
    context: dict[str, Any] = {"game": view, "today": today, "day": day}
    context["record"] = daily_record_of(request.player)
    context["is_newcomer"] = is_newcomer(request.player)
    context["months"] = daily_calendar(request.player, today)
    if view and view.is_over and game and game.challenge:
        chart = daily_chart(game.challenge)
        context |= {
            "chart": chart,
            "has_company": sum(bar.games for bar in chart) > 1,
            # The bars are the numbers of guesses, and then one for those who lost.
            "my_bar": len(view.turns) if view.is_victory else view.rules.rounds + 1,
            "share": view.present_with(Result).text(request),
            "midnight": timezone.make_aware(datetime.combine(today + timedelta(days=1), time())),
        }
    return render(request, "games/challenges/daily.html", context)
