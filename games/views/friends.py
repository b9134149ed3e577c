"""The ways to play with other people, and what waits for the player."""

from typing import Any

from django.core.paginator import Page, Paginator
from django.http import HttpResponse, HttpResponseRedirect
from django.shortcuts import render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.http import require_POST, require_safe

from games.challenges.presenters.challenge import listed_challenges, present_sent, sent_challenges
from games.common.answers import no_news
from games.common.fields import cleaned
from games.common.names import NameForm
from games.matches.presenters.match import present_matches, turns_version
from games.matches.views import has_seen_turns
from games.models.game import Game
from games.models.kinds import Kind
from games.models.match import Match
from games.play.presenters.game import present_all
from games.players.guests import name_guest
from games.visitors import Request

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


@require_POST
def own_name(request: Request) -> HttpResponse:
    name_guest(player=request.player, **cleaned(NameForm(request.POST)))
    back = request.POST.get("next", "")
    is_ours = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    return HttpResponseRedirect(back if is_ours else reverse("games:friends"))
