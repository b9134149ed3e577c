"""The visitor's record and games, as a page and as a download. Guests have them too."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_safe

from accounts.records import career_of
from accounts.schemas import RecordOut
from games import limits
from games.api.schemas import GameOut
from games.models import Game
from games.presenters import present_all
from games.visitors import find_player

_GAMES_A_PAGE = 20


@never_cache
@require_safe
def show(request: HttpRequest) -> HttpResponse:
    player = find_player(request)
    games = Game.objects.seating(player).order_by("-created", "-pk")
    only_unfinished = request.GET.get("show") == "unfinished"
    listed = (games.awaiting(player) if only_unfinished else games).for_display()
    page = Paginator(listed, _GAMES_A_PAGE).get_page(request.GET.get("page"))
    context = {
        **career_of(player)._asdict(),
        "only_unfinished": only_unfinished,
        "page": page,
        "history": present_all(page, player),
    }
    return render(request, "accounts/record.html", context)


@never_cache
@require_safe
def export(request: HttpRequest) -> HttpResponse:
    if player := find_player(request):
        limits.EXPORTS.spend(request)
    games = Game.objects.seating(player).for_display().order_by("created", "pk")
    views = present_all(games.iterator(chunk_size=500), player)
    content = {
        "player": str(player) if player else None,
        "record": RecordOut.of(player).model_dump(mode="json"),
        "games": [GameOut.of(game).model_dump(mode="json") for game in views],
    }
    return JsonResponse(
        content, headers={"Content-Disposition": 'attachment; filename="mastermind-games.json"'}
    )
