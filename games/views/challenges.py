"""A code that anyone with the link may try."""

from http import HTTPStatus
from typing import Any

from django.core.paginator import Paginator
from django.db.models import Count, Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games import services
from games.engine import Status
from games.forms import CodeForm
from games.models import Challenge, Player, guess_count
from games.presenters import present_all, present_challenge
from games.visitors import find_player, player_for_new_game

from .common import no_news, public_link, refuse, show_code_form
from .friends import mistyped_link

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
        context |= _attempts(request, challenge, player, _version(challenge))
        return render(request, "games/my_challenge.html", context)
    if view.my_game and view.my_game.is_over:
        context |= _results(request, challenge)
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
    version = _version(challenge)
    if request.GET.get("seen") == version:
        return no_news()
    context = _attempts(request, challenge, player, version)
    context["challenge"] = present_challenge(challenge, player)
    return render(request, "games/partials/attempts.html", context)


def _find(token: str) -> Challenge | None:
    # A daily has a token too, but must be entered by its date.
    return Challenge.objects.filter(token=token, day=None).select_related("maker__user").first()


def _version(challenge: Challenge) -> str:
    """Read this before the boards, so that a guess in between is news at the next poll."""
    counts = challenge.games.aggregate(
        tried=Count("pk", distinct=True),
        over=Count("pk", distinct=True, filter=~Q(status=Status.PLAYING)),
        rows=Count("guesses"),
    )
    return ".".join(map(str, counts.values()))


def _attempts(
    request: HttpRequest, challenge: Challenge, maker: Player | None, version: str
) -> dict[str, Any]:
    games = challenge.games.for_display().order_by("-pk")
    page = Paginator(games, _A_PAGE).get_page(request.GET.get("page"))
    return {"page": page, "attempts": present_all(page, maker), "version": version}


def _results(request: HttpRequest, challenge: Challenge) -> dict[str, Any]:
    """Names and results only: the boards are for their own players and the maker."""
    games: Any = challenge.games.select_related("breaker__user").annotate(rows=guess_count())
    # In reverse, the statuses fall in the order won, playing, lost, gave up.
    page = Paginator(games.order_by("-status", "rows", "pk"), _A_PAGE).get_page(
        request.GET.get("page")
    )
    results = [(game.public_id, str(game.breaker), game.status, game.rows) for game in page]
    return {"page": page, "results": results}
