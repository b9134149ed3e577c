"""A code that anyone with the link may try."""

from http import HTTPStatus
from typing import Any

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import services
from games.forms import CodeForm
from games.models import Challenge, Game, Player
from games.presenters import present_all, present_challenge, results_page
from games.visitors import find_player, player_for_new_game

from .choosing import is_submitted, show_form
from .common import mistyped_link, no_news, public_link, refuse

_A_PAGE = 24


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    form = CodeForm(request.POST)
    if not is_submitted(request, form):
        return show_form(request, "games/new_challenge.html", form)
    maker = player_for_new_game(request)
    return redirect(
        services.create_challenge(maker=maker, rules=form.rules, secret=form.typed_code)
    )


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
        context |= _results(request, challenge, challenge.version)
    return render(request, "games/challenge.html", context)


@require_POST
def accept(request: HttpRequest, token: str) -> HttpResponse:
    if not (challenge := _find(token)):
        return mistyped_link(request)
    try:
        game = services.accept_challenge(challenge=challenge, breaker=player_for_new_game(request))
    except Challenge.DoesNotExist:
        return mistyped_link(request)
    except services.Conflict as error:
        link = ("See who has tried it", challenge.get_absolute_url())
        return refuse(request, "This is your challenge", str(error), HTTPStatus.CONFLICT, link)
    return redirect(game)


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


@require_safe
def results(request: HttpRequest, token: str) -> HttpResponse:
    """Polled by a breaker who has finished."""
    player = find_player(request)
    finished = Game.objects.broken_by(player).over()
    challenge = get_object_or_404(Challenge, token=token, day=None, games__in=finished)
    version = challenge.version
    if request.GET.get("seen") == version:
        return no_news()
    context = _results(request, challenge, version)
    context["challenge"] = present_challenge(challenge, player)
    return render(request, "games/partials/results.html", context)


def _results(request: HttpRequest, challenge: Challenge, version: str) -> dict[str, Any]:
    return {"results": results_page(challenge, request.GET.get("page")), "version": version}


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
