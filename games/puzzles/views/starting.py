"""The ways to an exercise: the Puzzles tab, a row of a review, and a shared link."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from games.players.visitors import Request, player_for_new_game
from games.puzzles.checks import read_puzzle
from games.puzzles.forms import ShownPuzzleForm, TopicForm
from games.puzzles.models import Exercise
from games.puzzles.services.exercises import keep_exercise
from games.puzzles.services.mistakes import mistake_in
from games.puzzles.services.puzzles import (
    next_exercise,
    shared_puzzle,
    shown_puzzle,
    start_next_exercise,
)
from games.puzzles.views.exercises import act_on, show_exercise
from games.web import rate_limits
from games.web.fields import cleaned
from games.web.forms import RowForm, RulesForm
from games.web.idempotency import act_once, repeatable
from games.web.network import public_link
from games.web.positions import address_of, position_fields
from games.web.rows import rows_of


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def tab(request: Request) -> HttpResponse:
    if request.method != "POST":
        return show_exercise(request, next_exercise(request.player))
    if "source" in request.POST:
        shown = shown_puzzle(**cleaned(ShownPuzzleForm(request.POST)))
        return act_on(request, keep_exercise(player=player_for_new_game(request), exercise=shown))
    topic = cleaned(TopicForm(request.POST))["idea"]

    def start() -> HttpResponse:
        return redirect(start_next_exercise(player=player_for_new_game(request), topic=topic))

    return act_once(request, start)


@repeatable
@require_POST
def retry(request: Request, game_id: UUID) -> HttpResponse:
    fields = cleaned(RowForm(request.POST))
    rate_limits.SOLVER.spend(request)
    mistake = mistake_in(game_id=game_id, breaker=request.player, **fields)
    return _keep_and_open(request, mistake)


@repeatable
@require_http_methods(["GET", "HEAD", "POST"])
def open_shared(request: Request) -> HttpResponse:
    """A puzzle that its address holds."""
    fields = position_fields(request.GET)
    cleaned(form := RulesForm(fields))
    rate_limits.SOLVER.spend(request)
    rules, turns = form.rules, read_puzzle(form.rules, *fields.getlist("turn"))
    if request.method == "POST":
        return _keep_and_open(request, shared_puzzle(rules=rules, turns=turns))
    context = {"rules": rules, "rows": rows_of(turns), "is_sharing": "share" in request.GET}
    context["link"] = public_link(request, address_of("games:shared_puzzle", rules, turns))
    return render(request, "games/puzzles/shared_puzzle.html", context)


def _keep_and_open(request: Request, exercise: Exercise) -> HttpResponse:
    def keep() -> HttpResponse:
        player = player_for_new_game(request)
        return redirect(keep_exercise(player=player, exercise=exercise))

    return act_once(request, keep)
