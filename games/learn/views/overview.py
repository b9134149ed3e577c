"""The Learn page, and the ways to it."""

from uuid import UUID

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from games import limits
from games.coach.services.reviews import finished_game
from games.coach.views.reviews import catch_up
from games.common.forms import PRESETS_BY_SLUG
from games.engine import Rules, from_keys, peg_marks, score
from games.learn.pointers import commonest_slip
from games.learn.presenters import training_tally
from games.learn.progress import latest_puzzles, path_of, puzzle_level
from games.models.game import Game
from games.solver.puzzles import LEVELS
from games.visitors import Request

# Mistakes are looked for in this many of the latest games that nobody has reviewed yet.
_RECENT_GAMES = 20


@require_safe
def show(request: Request) -> HttpResponse:
    player = request.player
    recent = Game.objects.broken_by(player).over().order_by("-finished")[:_RECENT_GAMES]
    unreviewed = Game.objects.filter(pk__in=recent.values("pk")).unreviewed_ids()
    catch_up(request, unreviewed.all())
    puzzles = latest_puzzles(player)
    context = {
        "path": path_of(player),
        "level": puzzle_level(puzzles),
        "levels": LEVELS,
        "rules": puzzles[0].rules if puzzles else Rules(),
        "presets": PRESETS_BY_SLUG,
        "figures": training_tally(player),
        "next": player.exercises.due().first(),
        "unreviewed": unreviewed.count(),
    }
    return render(request, "games/learn/overview.html", context)


@require_safe
def after_game(request: Request, game_id: UUID) -> HttpResponse:
    """Lead to the lesson that would have helped most."""
    game = finished_game(game_id=game_id, player=request.player)
    limits.SOLVER.spend(request)
    return redirect(commonest_slip(game.rules, [game.board.turns]).lesson.url)


@require_safe
def how_to_play(request: Request) -> HttpResponse:
    code, guess = from_keys("1234"), from_keys("1315")
    marks = {"earning": peg_marks(code, guess), "feedback": score(code, guess)}
    return render(request, "games/learn/how_to_play.html", {"code": code, "guess": guess, **marks})
