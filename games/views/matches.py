"""A match between two people."""

from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from http import HTTPStatus

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HttpResponseClientRedirect

from games import services
from games.engine import InvalidCode
from games.forms import MatchCodeForm, MatchForm, first_error
from games.models import Match
from games.presenters import MatchView, Stage, present_match
from games.visitors import find_player, player_for_new_game

from .choosing import fields_of, is_submitted, show_form
from .common import mistyped_link, no_news, or_404, public_link, refuse

_View = Callable[[HttpRequest, str], HttpResponse]


@require_http_methods(["GET", "HEAD", "POST"])
def create(request: HttpRequest) -> HttpResponse:
    form = MatchForm(request.POST)
    if not is_submitted(request, form):
        legs = MatchForm(initial={"legs": fields_of(request).get("legs")})["legs"]
        return show_form(request, "games/new_match.html", form, legs=legs)
    host = player_for_new_game(request)
    return redirect(
        services.create_match(host=host, rules=form.rules, legs=form.cleaned_data["legs"])
    )


@require_safe
def show(request: HttpRequest, token: str) -> HttpResponse:
    player = find_player(request)
    mine = Match.objects.involving(player).for_display().filter(token=token).first()
    if player and mine:
        return _show_own(request, present_match(mine, player))
    match = Match.objects.filter(token=token).first()
    if match and match.is_open and match.invited_id is None:
        context = {"host": str(match.host), "rules": match.rules, "length": match.legs}
        return render(request, "games/invitation.html", context | {"token": token})
    return _closed_link(request, match)


@require_safe
def resume(request: HttpRequest, token: str) -> HttpResponse:
    """Go to wherever the match now is: the board, or the match's own page."""
    player = find_player(request)
    match = Match.objects.involving(player).filter(token=token).first()
    game_id = player and match and present_match(match, player).running_game_id
    return redirect("games:game", game_id) if game_id else redirect("games:match", token)


@require_safe
def updates(request: HttpRequest, token: str) -> HttpResponse:
    """Polled from the match's own page, which moves on when the turn does."""
    match = _seen_by_visitor(request, token)
    if request.GET.get("seen") != match.version:
        return HttpResponseClientRedirect(reverse("games:resume_match", args=[token]))
    if request.GET.get("rows", str(match.rows_played)) == str(match.rows_played):
        return no_news()
    return render(request, "games/partials/match_progress.html", {"match": match})


@require_POST
def accept(request: HttpRequest, token: str) -> HttpResponse:
    match = Match.objects.filter(token=token).first()
    # Checked first, so that nobody becomes a guest only to be turned away.
    if match and (match.is_open or find_player(request)):
        with suppress(services.Conflict, Match.DoesNotExist):
            return redirect(services.accept_match(token=token, player=player_for_new_game(request)))
    with suppress(Http404):
        return _show_own(request, _seen_by_visitor(request, token), status=HTTPStatus.CONFLICT)
    return _closed_link(request, Match.objects.filter(token=token).first(), HTTPStatus.CONFLICT)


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
    match = _seen_by_visitor(request, token)
    return _show_own(request, match, first_error(form), HTTPStatus.UNPROCESSABLE_ENTITY)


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


def _show_own(
    request: HttpRequest, match: MatchView, error: str = "", status: int = HTTPStatus.OK
) -> HttpResponse:
    context = {
        "match": match,
        "rules": match.rules,
        "link": public_link(request, match.url),
        "error": error,
        "typed": request.POST.get("code", ""),
    }
    template = "games/match_code.html" if match.stage is Stage.SET_CODE else "games/match.html"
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
