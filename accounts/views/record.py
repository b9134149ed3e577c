"""The visitor's record and games, as a page and as a download. Guests have them too."""

from django.core.paginator import Paginator
from django.db.models.functions import Coalesce
from django.http import HttpResponse, JsonResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.export import export_of
from accounts.progress import LATEST_GAMES, progress_over
from accounts.records import career_of
from games import limits
from games.models import Game
from games.presenters import present_all
from games.views.reviews import catch_up
from games.visitors import Request

_GAMES_A_PAGE = 20


@require_safe
def show(request: Request) -> HttpResponse:
    player, career = request.player, career_of(request.player)
    only_unfinished = request.GET.get("show") == "unfinished"
    games = Game.objects.awaiting(player) if only_unfinished else Game.objects.seating(player)
    newest_first = Coalesce("finished", "created").desc(), "-pk"
    # Ids first, or the database would join the tables for every game before it sorts them.
    ids = games.order_by(*newest_first).values_list("pk", flat=True)
    page = Paginator(ids, _GAMES_A_PAGE).get_page(request.GET.get("page"))

    lines = {line.key: line for line in career.as_breaker.lines}
    chosen = lines.get(request.GET.get("rules", "")) or next(iter(lines.values()), None)
    latest = chosen.record.latest_rated_ids(LATEST_GAMES) if chosen else []
    shown = Game.objects.filter(pk__in=[*page, *latest])
    unreviewed = shown.rated().exclude(maker=player).unreviewed_ids()
    catch_up(request, unreviewed.all())

    history = Game.objects.filter(pk__in=[*page]).order_by(*newest_first).for_display()
    context = {
        **career._asdict(),
        "current_streak": career.as_breaker.current_streak,
        "best_streak": career.as_breaker.best_streak,
        "lines": lines.values(),
        "chosen": chosen,
        "progress": progress_over(latest),
        "unreviewed": unreviewed.count(),
        "mistakes": player.exercises.due().count(),
        "only_unfinished": only_unfinished,
        "page": page,
        "history": present_all(history, player),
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
