"""A code that anyone with the link may try."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import limits
from games.challenges import services
from games.challenges.forms import ChallengeForm
from games.challenges.presenters.challenge import (
    attempts_page,
    compared_results,
    present_challenge,
    results_page,
)
from games.common.answers import no_news, public_link, render_form
from games.common.choosing import is_submitted, show_form
from games.common.fields import first_error
from games.common.names import NameForm
from games.models.challenge import Challenge
from games.models.game import Game
from games.players.guests import name_guest
from games.refusals import mistyped_link
from games.visitors import Request, player_for_new_game


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    form = ChallengeForm(request.POST)
    if not is_submitted(request, form):
        return show_form(request, "games/challenges/new.html", form)
    maker = player_for_new_game(request)
    return redirect(services.create_challenge(maker=maker, rules=form.rules, secret=form.secret))


@require_POST
def pass_on(request: Request, game_id: UUID) -> HttpResponse:
    """Challenge a friend to the code of a finished game. Each game makes one link at most."""
    limits.NEW_GAMES.spend(request)
    return redirect(services.pass_on_code(game_id=game_id, breaker=request.player))


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    challenge = _find(token)
    if challenge.maker_id != request.player.pk and (gathering := challenge.gathering):
        # The link of any round leads to the current one, unless it is opened for its results.
        is_history = not gathering.is_live and challenge.games.broken_by(request.player).exists()
        if gathering.current_round != challenge and not is_history:
            return redirect(gathering.current_round)
        if not challenge.has_games and gathering.members.filter(player=request.player).exists():
            return redirect("games:seat", token)
    elif not challenge.has_games:
        return redirect("games:screen", token)
    return _show(request, challenge)


@require_POST
def accept(request: Request, token: str) -> HttpResponse:
    challenge, form = _find(token), NameForm(request.POST)
    if not form.is_valid():
        return _show(request, challenge, first_error(form))
    breaker = player_for_new_game(request)
    try:
        with transaction.atomic():
            name_guest(player=breaker, **form.cleaned_data)
            part = services.take_part(challenge=challenge, breaker=breaker)
    except Challenge.DoesNotExist:
        raise mistyped_link() from None
    return redirect(part) if isinstance(part, Game) else redirect("games:seat", part.token)


@require_safe
def updates(request: Request, token: str) -> HttpResponse:
    """Polled by the maker."""
    challenge = get_object_or_404(request.player.challenges, token=token)
    return _news(request, challenge, "games/challenges/own.html#attempts")


@require_safe
def results(request: Request, token: str) -> HttpResponse:
    """Polled by a breaker who has finished."""
    finished = Game.objects.broken_by(request.player).over()
    challenge = get_object_or_404(Challenge, token=token, day=None, games__in=finished)
    return _news(request, challenge, "games/challenges/challenge.html#results")


def mistyped(request: Request) -> HttpResponse:
    raise mistyped_link()


def _find(token: str) -> Challenge:
    # A daily has a token too, but must be entered by its date.
    if challenge := Challenge.objects.filter(token=token, day=None).first():
        return challenge
    raise mistyped_link()


def _show(request: Request, challenge: Challenge, error: str = "") -> HttpResponse:
    context = _standing(request, challenge, challenge.version)
    context |= {"link": public_link(request, challenge.get_absolute_url()), "error": error}
    template = (
        "games/challenges/own.html" if "attempts" in context else "games/challenges/challenge.html"
    )
    return render_form(request, template, context)


def _news(request: Request, challenge: Challenge, template: str) -> HttpResponse:
    if request.GET.get("seen") == (version := challenge.version):
        return no_news()
    return render(request, template, _standing(request, challenge, version))


def _standing(request: Request, challenge: Challenge, version: str) -> dict[str, Any]:
    """The version is read before the boards, so that a guess in between is news next time."""
    view, number = present_challenge(challenge, request.player), request.GET.get("page")
    context: dict[str, Any] = {"challenge": view}
    if view.is_mine:
        with_pegs = "pegs" in request.GET and view.secret is not None
        page = attempts_page(challenge, number, with_pegs=with_pegs)
        seen = {"seen": version, "page": str(page.number)} | ({"pegs": ""} if with_pegs else {})
        address = reverse("games:challenge_updates", args=[view.token], query=seen)
        context |= {"attempts": page, "with_pegs": with_pegs, "news_address": address}
    elif view.my_game and view.my_game.is_over:
        page = results_page(challenge, number)
        seen = {"seen": version, "page": str(page.number)}
        address = reverse("games:challenge_results", args=[view.token], query=seen)
        lines = compared_results(challenge, page)
        context |= {"results": page, "lines": lines, "news_address": address}
    return context
