"""A match, against a friend by link, someone at this screen, or the computer."""

from contextlib import suppress
from http import HTTPStatus
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import Http404, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING, HttpResponseClientRedirect

from games.engine import MastermindError
from games.matches import computer, services
from games.matches.forms import MatchCodeForm, MatchForm
from games.matches.models import Match
from games.matches.presenters import MatchView, Stage, present_match
from games.play.models import Level
from games.play.presenters import game_seen_by
from games.play.responses import MOVE_ERRORS, move_played, move_refused, show_board
from games.players.guests import name_guest
from games.players.visitors import Request, player_for_new_game
from games.solver.strengths import strengths_for
from games.web import rate_limits
from games.web.choosing import fields_of, is_submitted, rules_context, show_form
from games.web.fields import cleaned, first_error
from games.web.forms import RowForm
from games.web.idempotency import act_once, repeatable
from games.web.names import NameForm
from games.web.network import public_link
from games.web.refusals import Refusal, mistyped_link
from games.web.responses import has_changed, no_news, render_form
from games.web.wording import explain
from games.web.wording.errors import Conflict, Link


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def create(request: Request) -> HttpResponse:
    form = MatchForm(request.POST)
    if not is_submitted(request, form):
        return show_form(request, "games/matches/new.html", form, **_choices(fields_of(request)))

    def open_it() -> HttpResponse:
        host = player_for_new_game(request)
        return redirect(services.create_match(host=host, rules=form.rules, **form.columns))

    return act_once(request, open_it)


def _choices(fields: Any) -> dict[str, Any]:
    """What the form shows as chosen."""
    chosen = MatchForm(fields)
    levels = strengths_for(rules_context(chosen)["rules"])
    return {
        "legs": MatchForm(initial={"legs": fields.get("legs")})["legs"],
        "opponent": fields.get("opponent"),
        "levels": [(each, Level(each).label) for each in levels],
        "level": fields.get("level") if fields.get("level") in levels else Level.CASUAL,
        "is_guided": chosen.is_guided,
    }


@require_safe
def show(request: Request, token: str) -> HttpResponse:
    if mine := _own(request, token):
        earlier = _followed_by(token)
        is_replaced = earlier and earlier.rematch and earlier.rematch.token != token
        return redirect(earlier) if earlier and is_replaced else _show_own(request, mine)
    match = Match.objects.filter(token=token).first()
    if match and match.is_open and match.invited_id is None:
        return _invite(request, match)
    raise _closed(token, HTTPStatus.GONE)


@require_safe
def resume(request: Request, token: str) -> HttpResponse:
    """Go to wherever the match now is: the board, or the match's own page."""
    match = _own(request, token)
    if match and match.stage is Stage.CANCELED and (earlier := _followed_by(token)):
        return redirect(earlier)
    game_id = match and match.running_game_id
    return redirect("games:game", game_id) if game_id else redirect("games:match", token)


@require_safe
def updates(request: Request, token: str) -> HttpResponse:
    """Polled from the match's own page, which moves on when the turn does."""
    if not (match := _own(request, token)):
        raise Http404
    # Only the player who may now claim needs another page. The other may be setting a code.
    has_deadline_news = match.can_claim and has_changed(request, clock=match.clock_version)
    if request.GET.get("seen") != match.version or has_deadline_news:
        return HttpResponseClientRedirect(reverse("games:resume_match", args=[token]))
    if not has_changed(request, rows=match.rows_played, clock=match.clock_version):
        return no_news()
    return render(request, "games/matches/match.html#swap-progress", {"match": match})


@require_safe
def score(request: Request, game_id: UUID) -> HttpResponse:
    """Polled from a match's game. While that is running, the response leaves its board alone."""
    matches = Match.objects.involving(request.player).select_related("rematch")
    match = matches.get(games__public_id=game_id)
    if "seen" in request.GET and not has_changed(
        request, seen=match.version, clock=match.clock_version
    ):
        return no_news()
    game = game_seen_by(request.player, game_id)
    status = HTMX_STOP_POLLING if match.is_over else HTTPStatus.OK
    news = gettext("%(words)s.") % {"words": game.occasion.title}
    if game.is_over:
        return show_board(request, game, status, announcement=news)
    context = {"game": game, "occasion": game.occasion, "announcement": news}
    return render(request, "games/matches/game.html#swap-score", context, status=status)


@repeatable
@require_POST
def accept(request: Request, token: str) -> HttpResponse:
    match = Match.objects.filter(token=token).first()
    form = NameForm(request.POST)
    if match and not form.is_valid():
        return _invite(request, match, first_error(form))

    def take_the_seat() -> HttpResponse:
        player = player_for_new_game(request)
        accepted = services.accept_match(token=token, player=player)
        name_guest(player=player, **form.cleaned_data)
        return redirect(accepted)

    if match:
        with suppress(Conflict, Match.DoesNotExist):
            return act_once(request, take_the_seat)
    # After a withdrawn rematch, the earlier match's page says how things stand.
    earlier = _followed_by(token)
    if mine := _own(request, earlier.token if earlier else token):
        return _show_own(request, mine, HTTPStatus.CONFLICT)
    raise _closed(token, HTTPStatus.CONFLICT)


@repeatable
@require_POST
def set_code(request: Request, token: str) -> HttpResponse:
    def start() -> HttpResponse:
        fields = cleaned(MatchCodeForm(request.POST))
        game = services.set_match_code(token=token, maker=request.player, **fields)
        if game.breaker_id == request.player.pk:
            messages.success(request, gettext("The code is hidden. Hand over the device."))
        return redirect(game)

    try:
        return act_once(request, start)
    except MastermindError as error:
        if not (match := _own(request, token)):
            raise Http404 from None
        return _show_own(request, match, HTTPStatus.UNPROCESSABLE_ENTITY, explain(error))


@require_POST
def computer_guess(request: Request, game_id: UUID) -> HttpResponse:
    """Play the row with this `number` or, to `skip` ahead, all that are left."""
    seat: dict[str, Any] = {"game_id": game_id, "maker": request.player}
    try:
        rate_limits.SOLVER.spend(request)
        if "skip" in request.POST:
            game = computer.play_to_the_end(**seat)
        else:
            game = computer.play_computer_guess(**seat, **cleaned(RowForm(request.POST)))
    except MOVE_ERRORS as error:
        return move_refused(request, game_id, error)
    return move_played(request, game)


@require_POST
def cancel(request: Request, token: str) -> HttpResponse:
    match = services.cancel_match(token=token, player=request.player)
    return redirect(_followed_by(token) or match)


@require_POST
def resign(request: Request, token: str) -> HttpResponse:
    match = services.resign_match(token=token, player=request.player)
    # Otherwise the computer's game would stay unfinished until its board is opened again.
    for game in match.games.playing().filter(breaker=None):
        computer.play_to_the_end(game_id=game.public_id, maker=request.player)
    return redirect(match)


@require_POST
def claim(request: Request, token: str) -> HttpResponse:
    return redirect(services.claim_match(token=token, player=request.player))


@repeatable
@require_POST
def rematch(request: Request, token: str) -> HttpResponse:
    def offer() -> HttpResponse:
        match = services.offer_rematch(token=token, player=request.player)
        return redirect("games:resume_match", match.token)

    return act_once(request, offer)


def _invite(request: Request, match: Match, error: str = "") -> HttpResponse:
    context = {"host": str(match.host), "rules": match.rules, "length": match.legs}
    context |= {"token": match.token, "error": error}
    return render_form(request, "games/matches/invitation.html", context)


def _followed_by(token: str) -> Match | None:
    """The match whose page tells of this rematch, and would show another offer."""
    return Match.objects.filter(
        pk__in=Match.objects.filter(token=token).values("rematch_of")
    ).first()


def _own(request: Request, token: str) -> MatchView | None:
    match = Match.objects.involving(request.player).for_display().filter(token=token).first()
    return present_match(match, request.player) if match else None


def _show_own(
    request: Request, match: MatchView, status: int = 200, error: str = ""
) -> HttpResponse:
    context = {
        "match": match,
        "rules": match.rules,
        "own_address": match.url,
        "link": public_link(request, match.url),
        "error": error,
        # At one screen, a refused code would stay in the browser's history.
        "typed": "" if match.is_at_one_screen else request.POST.get("code", ""),
    }
    template = (
        "games/matches/set_code.html"
        if match.stage is Stage.SET_CODE
        else "games/matches/match.html"
    )
    return render(request, template, context, status=status)


def _closed(token: str, status: int) -> Refusal:
    if not (match := Match.objects.filter(token=token).first()):
        return mistyped_link()
    next_link = Link(gettext_lazy("Start your own match"), reverse("games:new_match"))
    if match.canceled:
        code, heading = "invitation_canceled", gettext_lazy("This invitation was canceled")
        reason = gettext_lazy("Ask for a new link.")
    else:
        code, heading = "invitation_used", gettext_lazy("This invitation was already used")
        reason = gettext_lazy(
            "Another player has the seat. If that was you, log in, or use the same browser."
        )
    return Refusal(status, reason, code, heading=heading, next_link=next_link)
