"""A code that anyone with the link may try."""

from http import HTTPStatus
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import services
from games.forms import CodeForm
from games.models import Challenge, Player
from games.presenters import present_all, present_challenge, results_page
from games.visitors import find_player, player_for_new_game

from .common import mistyped_link, no_news, public_link, refuse, show_code_form

_A_PAGE = 24


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST) if request.method == "POST" else None
    if form is None or not form.is_valid():
        return show_code_form(request, "games/new_challenge.html", form)
    maker = player_for_new_game(request)
    return redirect(
        services.create_challenge(maker=maker, rules=form.rules, secret=form.typed_code)
    )


@never_cache
@require_safe
def show(request: HttpRequest, token: str) -> HttpResponse:
    if not (challenge := _find(token)):
        return mistyped_link(request)
    player = find_player(request)
    view = present_challenge(challenge, player)
    context: dict[str, Any] = {"challenge": view, "link": public_link(request, view.url)}
    if view.is_mine:
        context |= _attempts(request, challenge, player, challenge.version)
        return render(request, "games/my_challenge.html", context)
    if view.my_game and view.my_game.is_over:
        context["results"] = results_page(challenge, request.GET.get("page"))
    return render(request, "games/challenge.html", context)


@require_POST
def accept(request: HttpRequest, token: str) -> HttpResponse:
    if not (challenge := _find(token)):
        return mistyped_link(request)
    try:
        game = services.accept_challenge(challenge=challenge, breaker=player_for_new_game(request))
    except services.Conflict as error:
        link = ("See who has tried it", challenge.get_absolute_url())
        return refuse(request, "This is your challenge", str(error), HTTPStatus.CONFLICT, link)
    return redirect(game)


@never_cache
@require_safe
def updates(request: HttpRequest, token: str) -> HttpResponse:
    """Polled by the maker."""
    player = find_player(request)
    mine = player.challenges.all() if player else Challenge.objects.none()
    challenge = get_object_or_404(mine, token=token)
    version = challenge.version
    if request.GET.get("seen") == version:
        return no_news()
    context = _attempts(request, challenge, player, version)
    context["challenge"] = present_challenge(challenge, player)
    return render(request, "games/partials/attempts.html", context)


def _find(token: str) -> Challenge | None:
    # A daily has a token too, but must be entered by its date.
    return Challenge.objects.filter(token=token, day=None).select_related("maker__user").first()


def _attempts(
    request: HttpRequest, challenge: Challenge, maker: Player | None, version: str
) -> dict[str, Any]:
    """The version is read before the boards, so that a guess in between is news next time."""
    games = challenge.games.for_display().order_by("-pk")
    page = Paginator(games, _A_PAGE).get_page(request.GET.get("page"))
    return {"page": page, "attempts": present_all(page, maker), "version": version}
