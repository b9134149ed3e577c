"""The ways to play with other people."""

from typing import Any

from django.contrib import messages
from django.core.paginator import Page, Paginator
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_safe

from games import services
from games.forms import CodeForm
from games.models import Game, Kind, Match
from games.presenters import (
    listed_challenges,
    present_all,
    present_matches,
    present_sent,
    sent_challenges,
    turns_version,
)
from games.visitors import Request, player_for_new_game

from .choosing import is_submitted, show_form
from .common import has_seen_turns, no_news

_A_PAGE = 10


@require_safe
def overview(request: Request) -> HttpResponse:
    if has_seen_turns(request):
        return no_news()
    player, version = request.player, turns_version(request.player)
    matches = Match.objects.involving(player).filter(canceled=False).for_display().order_by("-pk")
    received = (
        Game.objects.broken_by(player)
        .filter(kind=Kind.CHALLENGE)
        .without_missed()
        .for_display()
        .order_by("-pk")
    )

    # The newest of what waits stand at the top, and not again in the lists.
    waiting_matches = list(matches.waiting_for(player)[:_A_PAGE])
    waiting_games = list(received.playing().filter(practice=False)[:_A_PAGE])
    lists = {
        "page": matches.exclude(pk__in=[match.pk for match in waiting_matches]),
        "received": received.exclude(pk__in=[game.pk for game in waiting_games]),
        "sent": sent_challenges(player).filter(pk__in=listed_challenges(player)).order_by("-pk"),
    }
    pages: dict[str, Page[Any]] = {
        name: Paginator(rows, _A_PAGE).get_page(request.GET.get(name))
        for name, rows in lists.items()
    }
    context = {
        "turns_version": version,
        "pages": pages,
        "waiting_matches": present_matches(waiting_matches, player),
        "waiting_games": present_all(waiting_games, player),
        "matches": present_matches(pages["page"], player),
        "received": present_all(pages["received"], player),
        "sent": [present_sent(challenge) for challenge in pages["sent"]],
    }
    return render(request, "games/friends.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def hand_over(request: Request) -> HttpResponse:
    """Two people at one screen."""
    form = CodeForm(request.POST)
    if not is_submitted(request, form):
        # A refused code is not shown again: it would stay in the browser's history.
        return show_form(request, "games/hand_over.html", form, typed="")
    player = player_for_new_game(request)
    game = services.start_practice_game(breaker=player, rules=form.rules, secret=form.typed_code)
    messages.success(request, gettext("The code is hidden. Hand over the device."))
    return redirect(game)
