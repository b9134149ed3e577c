"""The page of all that a player has going on with other people."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.db.models import QuerySet
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from games.home.lines import game_lines, lines_of, newest_first, sent_entries
from games.home.turns import has_seen_turns, turns_version
from games.matches.models import Match
from games.matches.presenters import present_matches
from games.models.kinds import Kind
from games.play.models import Game
from games.play.presenters import for_a_list
from games.players.guests import name_guest
from games.players.visitors import Request
from games.web.fields import cleaned
from games.web.names import NameForm
from games.web.responses import no_news

_A_PAGE = 10


@require_safe
def overview(request: Request) -> HttpResponse:
    if has_seen_turns(request):
        return no_news()
    player, version = request.player, turns_version(request.player)
    matches = Match.objects.involving(player).filter(canceled=False).for_display().order_by("-pk")
    goes = Game.objects.broken_by(player).filter(kind=Kind.CHALLENGE).without_missed()
    received = for_a_list(goes).order_by("-pk")

    # The newest of what waits stand at the top, and not again in the lists.
    waiting_matches = list(matches.waiting_for(player)[:_A_PAGE])
    waiting_games = list(received.playing().filter(practice=False)[:_A_PAGE])
    lists: dict[str, QuerySet[Any]] = {
        "page": matches.exclude(pk__in=[match.pk for match in waiting_matches]),
        "received": received.exclude(pk__in=[game.pk for game in waiting_games]),
        "sent": newest_first(sent_entries(player)),
    }
    pages: dict[str, Page[Any]] = {
        name: Paginator(rows, _A_PAGE).get_page(request.GET.get(name))
        for name, rows in lists.items()
    }
    context = {
        "turns_version": version,
        "pages": pages,
        "waiting_matches": present_matches(waiting_matches, player),
        "waiting_games": game_lines(waiting_games, player),
        "matches": present_matches(pages["page"], player),
        "received": game_lines(pages["received"], player),
        "sent": lines_of(pages["sent"], player),
    }
    return render(request, "games/home/friends.html", context)


@require_POST
def own_name(request: Request) -> HttpResponse:
    name_guest(player=request.player, **cleaned(NameForm(request.POST)))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return HttpResponseRedirect(back if is_ours else reverse("games:friends"))
