"""The way into a game."""

from http import HTTPStatus

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from games import services
from games.engine import PRESETS, Board, Rules
from games.forms import RulesForm
from games.models import Game, Match, rule_fields
from games.presenters import present_all, present_matches
from games.visitors import Request, player_for_new_game

_UNFINISHED_SHOWN = 5


@require_safe
def home(request: Request) -> HttpResponse:
    return _render_home(request, RulesForm(initial=rule_fields(Rules())))


@require_POST
def start(request: Request) -> HttpResponse:
    form = RulesForm(request.POST)
    if not form.is_valid():
        return _render_home(request, form, status=HTTPStatus.UNPROCESSABLE_ENTITY)
    return redirect(services.start_game(breaker=player_for_new_game(request), rules=form.rules))


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    examples = {
        "plain": _example("1234", "1356"),
        "repeated_in_guess": _example("1234", "1122"),
        "repeated_in_both": _example("1334", "3364"),
    }
    return render(request, "games/how_to_play.html", examples)


def _render_home(request: Request, form: RulesForm, status: int = 200) -> HttpResponse:
    player = request.player
    unfinished = Game.objects.awaiting(player).order_by("-created")
    newest = unfinished.for_display()[:_UNFINISHED_SHOWN]
    matches = Match.objects.involving(player).unfinished().for_display().order_by("-created")
    context = {
        "form": form,
        "presets": PRESETS.values(),
        "unfinished": present_all(newest, player),
        "matches": sorted(present_matches(matches, player), key=lambda m: not m.is_my_turn),
        "unfinished_count": unfinished.count(),
        "demo": _example("4153", "1123", "4456", "4213", "4153"),
    }
    return render(request, "games/home.html", context, status=status)


def _example(secret: str, *guesses: str) -> Board:
    board = Board(Rules(), Rules().parse(secret))
    for guess in guesses:
        board = board.guess(board.rules.parse(guess))
    return board
