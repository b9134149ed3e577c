"""The visitor's record and games, as a page and as a download. Guests have them too."""

from django.core.paginator import Paginator
from django.db.models.functions import Coalesce
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.export import export_of
from accounts.records import career_of
from games import limits
from games.models import Game
from games.presenters import present_all
from games.visitors import Request

_GAMES_A_PAGE = 20


@require_safe
def show(request: Request) -> HttpResponse:
    player = request.player
    games = Game.objects.seating(player).order_by(Coalesce("finished", "created").desc(), "-pk")
    only_unfinished = request.GET.get("show") == "unfinished"
    listed = (games.awaiting(player) if only_unfinished else games).for_display()
    page = Paginator(listed, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    career = career_of(player)
    context = {
        **career._asdict(),
        "current_streak": career.as_breaker.current_streak,
        "best_streak": career.as_breaker.best_streak,
        "only_unfinished": only_unfinished,
        "page": page,
        "history": present_all(page, player),
    }
    return render(request, "accounts/record.html", context)


@require_safe
def export(request: Request) -> HttpResponse:
    if player := request.player:
        limits.EXPORTS.spend(request)
    user = request.user if request.user.is_authenticated else None
    return JsonResponse(
        export_of(player, user),
        headers={"Content-Disposition": 'attachment; filename="mastermind-games.json"'},
    )
