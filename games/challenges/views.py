"""A code that anyone with the link may try."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.challenges import services
from games.challenges.models import Challenge
from games.challenges.presenters import (
    attempts_page,
    present_challenge,
    results_page,
    version_of_lists,
)
from games.challenges.roster import Roster, RosterOf, roster_by_link
from games.play.models import Game
from games.players.guests import name_guest
from games.players.visitors import Request, player_for_new_game
from games.web import rate_limits
from games.web.choosing import is_submitted, show_form
from games.web.fields import first_error
from games.web.forms import CodeForm
from games.web.idempotency import act_once, repeatable
from games.web.names import NameForm
from games.web.network import public_link
from games.web.refusals import mistyped_link
from games.web.responses import no_news, render_form


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    form = CodeForm(request.POST)
    if not is_submitted(request, form):
        return show_form(request, "games/challenges/new.html", form)

    def send() -> HttpResponse:
        maker, secret = player_for_new_game(request), form.typed_code
        return redirect(services.create_challenge(maker=maker, rules=form.rules, secret=secret))

    return act_once(request, send)


@require_POST
def pass_on(request: Request, game_id: UUID) -> HttpResponse:
    """Challenge a friend to the code of a finished game. Each game makes one link at most."""
    rate_limits.NEW_GAMES.spend(request)
    return redirect(services.pass_on_code(game_id=game_id, breaker=request.player))


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    challenge = _find(token)
    return show_challenge(request, challenge, roster_by_link(challenge))


@repeatable
@require_POST
def accept(request: Request, token: str) -> HttpResponse:
    challenge, form = _find(token), NameForm(request.POST)
    if not form.is_valid():
        return show_challenge(request, challenge, roster_by_link(challenge), first_error(form))

    def start() -> HttpResponse:
        breaker = player_for_new_game(request)
        name_guest(player=breaker, **form.cleaned_data)
        return redirect(services.accept_challenge(challenge=challenge, breaker=breaker))

    try:
        return act_once(request, start)
    except Challenge.DoesNotExist:
        raise mistyped_link() from None


@require_safe
def updates(request: Request, token: str, roster_of: RosterOf = roster_by_link) -> HttpResponse:
    """Polled by the maker."""
    challenge = get_object_or_404(request.player.challenges, token=token)
    return _news(request, challenge, roster_of(challenge), "games/challenges/own.html#attempts")


@require_safe
def results(request: Request, token: str) -> HttpResponse:
    """Polled by a breaker who has finished. A host's players are not shown each other's results."""
    finished = Game.objects.broken_by(request.player).over()
    challenge = get_object_or_404(
        Challenge, token=token, day=None, is_hosted=False, games__in=finished
    )
    fragment = "games/challenges/challenge.html#results"
    return _news(request, challenge, roster_by_link(challenge), fragment)


def show_challenge(
    request: Request, challenge: Challenge, roster: Roster, error: str = ""
) -> HttpResponse:
    context = challenge_context(request, challenge, roster)
    context |= {"link": public_link(request, challenge.get_absolute_url()), "error": error}
    page = "own" if context["challenge"].is_mine else "challenge"
    return render_form(request, f"games/challenges/{page}.html", context)


def challenge_context(request: Request, challenge: Challenge, roster: Roster) -> dict[str, Any]:
    # The version is read before the boards, so that a guess in between is news next time.
    seen = {"seen": version_of_lists(challenge, roster)}
    view, number = present_challenge(challenge, request.player), request.GET.get("page")
    context: dict[str, Any] = {"challenge": view}
    if view.is_mine:
        with_pegs = "pegs" in request.GET and view.secret is not None
        page = attempts_page(challenge, roster, number, with_pegs=with_pegs)
        seen |= {"page": str(page.number)} | ({"pegs": ""} if with_pegs else {})
        address = reverse("games:challenge_updates", args=[view.token], query=seen)
        context |= {"attempts": page, "with_pegs": with_pegs, "news_address": address}
    elif view.my_game and view.my_game.is_over and not challenge.is_hosted:
        page = results_page(challenge, roster, number)
        seen |= {"page": str(page.number)}
        address = reverse("games:challenge_results", args=[view.token], query=seen)
        context |= {"results": page, "news_address": address}
    return context


def _news(request: Request, challenge: Challenge, roster: Roster, fragment: str) -> HttpResponse:
    if request.GET.get("seen") == version_of_lists(challenge, roster):
        return no_news()
    return render(request, fragment, challenge_context(request, challenge, roster))


def _find(token: str) -> Challenge:
    # A daily has a token too, but is entered by its date, and a hosted code through its host.
    if challenge := Challenge.objects.filter(token=token, day=None, is_hosted=False).first():
        return challenge
    raise mistyped_link()
