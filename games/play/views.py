"""The board and its moves, and the pages that set a code for it."""

from http import HTTPStatus
from uuid import UUID

from django.contrib import messages
from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe
from django_htmx.http import HTMX_STOP_POLLING

from games.engine import from_keys, peg_marks, score
from games.play import services
from games.play.forms import ComputerGameForm, GuessForm, HandOverForm
from games.play.models import Level
from games.play.one_screen import hand_over_address, latest_at_screen, sitting_of
from games.play.presenters import game_seen_by
from games.play.responses import MOVE_ERRORS, move_played, move_refused, show_board, show_page
from games.players.visitors import Request, player_for_new_game
from games.web import rate_limits
from games.web.choosing import fields_of, is_submitted, show_form
from games.web.fields import cleaned
from games.web.forms import RowForm
from games.web.idempotency import act_once, repeatable
from games.web.responses import has_changed, no_news


@require_safe
def show(request: Request, game_id: UUID) -> HttpResponse:
    game = game_seen_by(request.player, game_id)
    if successor := game.occasion.successor:
        return redirect(successor)
    if request.htmx.target == "board":  # A first guess has just been redirected here.
        return show_board(request, game, and_swap="games/play/game.html#swap-actions")
    return show_page(request, game)


@require_safe
def updates(request: Request, game_id: UUID) -> HttpResponse:
    """Polled by a maker who is watching the board."""
    game = game_seen_by(request.player, game_id)
    if "seen" in request.GET and not has_changed(request, **game.occasion.watched):
        return no_news()
    return show_board(request, game, HTMX_STOP_POLLING if game.is_over else HTTPStatus.OK)


@require_POST
def guess(request: Request, game_id: UUID) -> HttpResponse:
    try:
        fields = cleaned(GuessForm(request.POST))
        game = services.submit_guess(game_id=game_id, breaker=request.player, **fields)
    except MOVE_ERRORS as error:
        return move_refused(request, game_id, error)
    return move_played(request, game)


@require_POST
def computer_guess(request: Request, game_id: UUID) -> HttpResponse:
    try:
        fields = cleaned(RowForm(request.POST))
        rate_limits.SOLVER.spend(request)
        game = services.play_computer_guess(game_id=game_id, maker=request.player, **fields)
    except MOVE_ERRORS as error:
        return move_refused(request, game_id, error)
    return move_played(request, game)


@require_POST
def give_up(request: Request, game_id: UUID) -> HttpResponse:
    try:
        game = services.give_up(game_id=game_id, breaker=request.player)
    except MOVE_ERRORS as error:
        return move_refused(request, game_id, error)
    return move_played(request, game)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def computer(request: Request) -> HttpResponse:
    """Set a code for the computer."""
    form = ComputerGameForm(request.POST)
    if not is_submitted(request, form):
        level = fields_of(request).get("level")
        return show_form(request, "games/play/computer.html", form, level=level)

    def start() -> HttpResponse:
        game = services.start_computer_game(
            maker=player_for_new_game(request),
            rules=form.rules,
            secret=form.typed_code,
            level=Level(form.cleaned_data["level"] or Level.PERFECT),
        )
        return redirect(game)

    return act_once(request, start)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def hand_over(request: Request) -> HttpResponse:
    """Set a code for someone at the same screen."""
    latest = latest_at_screen(request.player)
    if latest and request.method != "POST" and not request.GET:
        return redirect(hand_over_address(latest))
    form = HandOverForm(request.POST)
    if not is_submitted(request, form):
        chosen = HandOverForm(fields_of(request))
        context = {"sitting": sitting_of(request.player), "is_guided": chosen.is_guided}
        # A refused code is not shown again: it would stay in the browser's history.
        return show_form(request, "games/play/hand_over.html", form, typed="", **context)

    def start() -> HttpResponse:
        game = services.start_practice_game(
            breaker=player_for_new_game(request),
            rules=form.rules,
            secret=form.typed_code,
            guided=form.is_guided,
            anew=form.cleaned_data["anew"],
        )
        messages.success(request, gettext("The code is hidden. Hand over the device."))
        return redirect(game)

    return act_once(request, start)


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    code, guess = from_keys("1234"), from_keys("1315")
    marks = {"earning": peg_marks(code, guess), "feedback": score(code, guess)}
    return render(request, "games/play/how_to_play.html", {"code": code, "guess": guess, **marks})
