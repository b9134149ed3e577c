"""The ways to play with other people."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games import services
from games.forms import CodeForm
from games.models import Match
from games.presenters import present_challenge, present_matches
from games.visitors import Request, player_for_new_game

from .choosing import is_submitted, show_form

_A_PAGE = 10


@require_safe
def overview(request: Request) -> HttpResponse:
    player = request.player
    matches = Match.objects.involving(player).filter(canceled=False).for_display()
    tried = player.challenges.select_related("maker__user", "source").annotate(tries=Count("games"))
    match_page = Paginator(matches.order_by("-pk"), _A_PAGE).get_page(request.GET.get("page"))
    challenge_page = Paginator(tried.order_by("-pk"), _A_PAGE).get_page(request.GET.get("sent"))
    context = {
        "match_page": match_page,
        "matches": present_matches(match_page, player),
        "challenge_page": challenge_page,
        "challenges": [(present_challenge(c, player), c.tries) for c in challenge_page],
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
    messages.success(request, "The code is hidden. Hand over the device.")
    return redirect(game)
