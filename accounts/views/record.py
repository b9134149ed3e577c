"""The visitor's record and games, as a page and as a download. Guests have them too."""

from django.contrib import messages
from django.contrib.auth.views import redirect_to_login
from django.http import HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from accounts.codes_set import codes_of
from accounts.export import export_of
from accounts.history import history_page, page_of_games
from accounts.progress import LATEST_GAMES, progress_over
from accounts.records import career_of, rivals_of
from games.coach.models import unreviewed_ids
from games.coach.views.reviews import catch_up
from games.home.lines import ids_in, lines_of
from games.play.models import Game
from games.players.visitors import Request
from games.puzzles.progress import puzzle_progress
from games.web import rate_limits


@require_safe
def show(request: Request) -> HttpResponse:
    player, career = request.player, career_of(request.player)
    lines = {line.key: line for line in career.as_breaker.lines}
    chosen = lines.get(request.GET.get("rules", "")) or next(iter(lines.values()), None)
    show, number = request.GET.get("show", ""), request.GET.get("page")
    if chosen and show in {"rules", "best"}:
        page = page_of_games(chosen.record.games, number, by_accuracy=show == "best")
    else:
        show = show if show == "unfinished" else ""
        page = history_page(player, number, only_unfinished=bool(show))

    latest = chosen.record.latest_rated_ids(LATEST_GAMES) if chosen else []
    shown = Game.objects.filter(pk__in=[*ids_in(page, Game), *latest])
    unreviewed = unreviewed_ids(shown.rated().broken_by(player))
    catch_up(request, unreviewed.all())

    context = {
        **career._asdict(),
        "current_streak": career.as_breaker.current_streak,
        "best_streak": career.as_breaker.best_streak,
        "lines": lines.values(),
        "chosen": chosen,
        "rivals": rivals_of(player),
        "codes": codes_of(player),
        "puzzles": puzzle_progress(player),
        "progress": progress_over(latest),
        "unreviewed": unreviewed.count(),
        "show": show,
        "page": page,
        "history": lines_of(page, player),
    }
    return render(request, "accounts/record.html", context)


@require_safe
def export(request: Request) -> HttpResponseBase:
    player, user = request.player, request.user if request.user.is_authenticated else None
    # The link may be on a page whose log-in has ended. An empty file would pass for the record.
    if not user and (not player or request.GET.get("of") == "account"):
        messages.info(request, gettext("Log in to download your data."))
        return redirect_to_login(reverse("accounts:account"))
    if player:
        rate_limits.EXPORTS.spend(request)
    return StreamingHttpResponse(
        export_of(player, user),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="mastermind-games.json"'},
    )
