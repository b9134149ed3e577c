"""A match between two people."""

import re
from collections.abc import Callable
from functools import wraps
from http import HTTPStatus
from secrets import token_hex

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import services
from games.engine import PRESETS, InvalidCode
from games.forms import MatchCodeForm, MatchForm, first_error
from games.models import Match
from games.presenters import MatchView, Stage, present_match
from games.visitors import find_player, player_for_new_game, resume_guest

from .common import mistyped_link, no_news, or_404, public_link, refuse

_View = Callable[[HttpRequest, str], HttpResponse]


@never_cache
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    is_post = request.method == "POST"
    form = MatchForm(request.POST) if is_post else MatchForm(initial=request.GET.dict())
    if form.is_valid():
        host, legs = player_for_new_game(request), form.cleaned_data["legs"]
        return redirect(services.create_match(host=host, rules=form.rules, legs=legs))
    status = HTTPStatus.UNPROCESSABLE_ENTITY if is_post else HTTPStatus.OK
    context = {"form": form, "presets": PRESETS.values()}
    return render(request, "games/new_match.html", context, status=status)


@never_cache
@require_safe
def show(request: HttpRequest, token: str) -> HttpResponse:
    player = find_player(request)
    mine = Match.objects.involving(player).for_display().filter(token=token).first()
    if player and mine:
        return _show_own(request, present_match(mine, player))
    match = Match.objects.filter(token=token).first()
    if match and match.is_open and match.invited_id is None:
        context = {"host": str(match.host), "rules": match.rules, "length": match.legs}
        return render(
            request, "games/invitation.html", context | {"token": token, "claim": token_hex(16)}
        )
    return _closed_link(request, match)


@never_cache
@require_safe
def resume(request: HttpRequest, token: str) -> HttpResponse:
    """Go to wherever the match now is: the board, or the match's own page."""
    player = find_player(request)
    match = Match.objects.involving(player).filter(token=token).first()
    game_id = player and match and present_match(match, player).running_game_id
    return redirect("games:game", game_id) if game_id else redirect("games:match", token)


@never_cache
@require_safe
def updates(request: HttpRequest, token: str) -> HttpResponse:
    """Polled from the match's own page, which moves on when the turn does."""
    match = get_object_or_404(Match.objects.involving(find_player(request)), token=token)
    if request.GET.get("seen") == match.version:
        return no_news()
    return HttpResponseClientRedirect(reverse("games:resume_match", args=[token]))


@require_POST
def accept(request: HttpRequest, token: str) -> HttpResponse:
    if not Match.objects.filter(token=token).exists():
        return mistyped_link(request)
    claim = request.POST.get("claim", "")
    is_new = not request.user.is_authenticated and find_player(request) is None
    claim = claim if is_new and re.fullmatch("[0-9a-f]{32}", claim) else ""
    try:
        match = services.accept_match(token=token, player=player_for_new_game(request), claim=claim)
    except services.Conflict:
        return _closed_link(request, Match.objects.get(token=token), HTTPStatus.CONFLICT)
    if is_new and match.opponent:
        # A double click or a retry seated a guest whose cookie never reached this browser.
        resume_guest(request, match.opponent)
    return redirect(match)


def _action(view: _View) -> _View:
    """A POST by one of the match's players, which the state of the match may refuse."""

    @wraps(view)
    def wrapper(request: HttpRequest, token: str) -> HttpResponse:
        try:
            with or_404():
                return view(request, token)
        except services.Conflict as error:
            link = ("Back to the match", reverse("games:resume_match", args=[token]))
            return refuse(request, "The match has moved on", str(error), HTTPStatus.CONFLICT, link)

    return require_POST(wrapper)


@_action
def set_code(request: HttpRequest, token: str) -> HttpResponse:
    form = MatchCodeForm(request.POST)
    if form.is_valid():
        try:
            maker = find_player(request)
            return redirect(services.set_match_code(token=token, maker=maker, **form.cleaned_data))
        except InvalidCode as error:
            form.add_error("code", str(error))
    return _show_own(request, _seen_by_visitor(request, token), first_error(form))


@_action
def cancel(request: HttpRequest, token: str) -> HttpResponse:
    return redirect(services.cancel_match(token=token, player=find_player(request)))


@_action
def resign(request: HttpRequest, token: str) -> HttpResponse:
    return redirect(services.resign_match(token=token, player=find_player(request)))


@_action
def rematch(request: HttpRequest, token: str) -> HttpResponse:
    match = services.offer_rematch(token=token, player=find_player(request))
    return redirect("games:resume_match", match.token)


def _seen_by_visitor(request: HttpRequest, token: str) -> MatchView:
    if not (player := find_player(request)):
        raise Http404
    matches = Match.objects.involving(player).for_display()
    return present_match(get_object_or_404(matches, token=token), player)


def _show_own(request: HttpRequest, match: MatchView, error: str = "") -> HttpResponse:
    context = {
        "match": match,
        "rules": match.rules,
        "link": public_link(request, match.url),
        "error": error,
        "typed": request.POST.get("code", ""),
    }
    template = "games/match_code.html" if match.stage is Stage.SET_CODE else "games/match.html"
    status = HTTPStatus.UNPROCESSABLE_ENTITY if error else HTTPStatus.OK
    return render(request, template, context, status=status)


def _closed_link(
    request: HttpRequest, match: Match | None, status: int = HTTPStatus.GONE
) -> HttpResponse:
    if match is None:
        return mistyped_link(request)
    link = ("Start your own match", reverse("games:new_match"))
    if match.canceled:
        return refuse(request, "This invitation was canceled", "Ask for a new link.", status, link)
    reason = "Another player has the seat. If that was you, log in, or use the same browser."
    return refuse(request, "This invitation was already used", reason, status, link)
