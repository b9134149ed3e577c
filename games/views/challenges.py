"""A code that anyone with the link may try."""

from typing import Any
from uuid import UUID

from django.core.paginator import Paginator
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import limits, services
from games.forms import CodeForm
from games.models import Challenge, Game
from games.presenters import present_all, present_challenge, results_page
from games.refusals import mistyped_link
from games.visitors import Request, player_for_new_game

from .choosing import is_submitted, show_form
from .common import no_news, public_link

_A_PAGE = 24


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    form = CodeForm(request.POST)
    if not is_submitted(request, form):
        return show_form(request, "games/new_challenge.html", form)
    maker = player_for_new_game(request)
    return redirect(
        services.create_challenge(maker=maker, rules=form.rules, secret=form.typed_code)
    )


@require_POST
def pass_on(request: Request, game_id: UUID) -> HttpResponse:
    """Challenge a friend to the code of a finished game. Each game makes one link at most."""
    limits.NEW_GAMES.spend(request)
    return redirect(services.pass_on_code(game_id=game_id, breaker=request.player))


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    challenge = _find(token)
    context = _standing(request, challenge, challenge.version)
    context["link"] = public_link(request, challenge.get_absolute_url())
    template = "games/my_challenge.html" if "attempts" in context else "games/challenge.html"
    return render(request, template, context)


@require_POST
def accept(request: Request, token: str) -> HttpResponse:
    challenge = _find(token)
    try:
        return redirect(
            services.accept_challenge(challenge=challenge, breaker=player_for_new_game(request))
        )
    except Challenge.DoesNotExist:
        raise mistyped_link() from None


@require_safe
def updates(request: Request, token: str) -> HttpResponse:
    """Polled by the maker."""
    challenge = get_object_or_404(request.player.challenges, token=token)
    return _news(request, challenge, "games/partials/attempts.html")


@require_safe
def results(request: Request, token: str) -> HttpResponse:
    """Polled by a breaker who has finished."""
    finished = Game.objects.broken_by(request.player).over()
    challenge = get_object_or_404(Challenge, token=token, day=None, games__in=finished)
    return _news(request, challenge, "games/partials/results.html")


def mistyped(request: Request) -> HttpResponse:
    raise mistyped_link()


def _find(token: str) -> Challenge:
    # A daily has a token too, but must be entered by its date.
    if challenge := Challenge.objects.filter(token=token, day=None).first():
        return challenge
    raise mistyped_link()


def _news(request: Request, challenge: Challenge, template: str) -> HttpResponse:
    if request.GET.get("seen") == (version := challenge.version):
        return no_news()
    return render(request, template, _standing(request, challenge, version))


def _standing(request: Request, challenge: Challenge, version: str) -> dict[str, Any]:
    """The version is read before the boards, so that a guess in between is news next time."""
    view, number = present_challenge(challenge, request.player), request.GET.get("page")
    context: dict[str, Any] = {"challenge": view, "version": version}
    if view.is_mine:
        page = Paginator(challenge.games.for_display().order_by("-pk"), _A_PAGE).get_page(number)
        context |= {"page": page, "attempts": present_all(page, request.player)}
    elif view.my_game and view.my_game.is_over:
        context["results"] = results_page(challenge, number)
    return context
