"""One code a day, the same for everyone."""

from datetime import date, datetime, time, timedelta
from http import HTTPStatus
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils import timezone
from django.views.decorators.http import require_http_methods, require_safe

from games import services
from games.forms import DailyForm, first_error
from games.models import Game, Player
from games.presenters import daily_chart, present, share_text
from games.visitors import find_player, player_for_new_game

from .common import public_link, refuse


@require_http_methods(["GET", "HEAD", "POST"])
def today(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        return _start(request)
    player = find_player(request)
    return _show(request, player, _game_of(player, timezone.localdate()))


@require_safe
def result(request: HttpRequest, day: date) -> HttpResponse:
    player = find_player(request)
    game = _game_of(player, day)
    return _show(request, player, game) if game else redirect("games:daily")


def _start(request: HttpRequest) -> HttpResponse:
    form = DailyForm(request.POST)
    if not form.is_valid():
        return _refuse_date(request, first_error(form))
    try:
        challenge = services.daily_challenge(day=form.cleaned_data["date"])
    except services.NotToday as error:
        return _refuse_date(request, str(error))
    return redirect(
        services.accept_challenge(challenge=challenge, breaker=player_for_new_game(request))
    )


def _refuse_date(request: HttpRequest, reason: str) -> HttpResponse:
    link = ("Open today’s puzzle", reverse("games:daily"))
    return refuse(request, "That puzzle is not open", reason, HTTPStatus.UNPROCESSABLE_ENTITY, link)


def _game_of(player: Player | None, day: date) -> Game | None:
    return Game.objects.broken_by(player).filter(challenge__day=day).for_display().first()


def _show(request: HttpRequest, player: Player | None, game: Game | None) -> HttpResponse:
    view = present(game, player) if game else None
    today = timezone.localdate()
    context: dict[str, Any] = {"game": view, "today": today, "day": view.day if view else today}
    if view and view.is_over and game and game.challenge:
        midnight = datetime.combine(
            today + timedelta(days=1), time(), timezone.get_current_timezone()
        )
        context |= {
            "chart": daily_chart(game.challenge),
            "mine": str(len(view.turns)) if view.is_victory else "Lost",
            "share": share_text(view, public_link(request, reverse("games:daily"))),
            "midnight": midnight,
        }
    return render(request, "games/daily.html", context)
