"""One peg of help in a guided game. It changes nothing, and such a game counts in no record."""

from uuid import UUID

from django.http import Http404, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.play.presenters import game_seen_by
from games.players.visitors import Request
from games.solver.guided import code_near
from games.web import rate_limits


@require_safe
def show(request: Request, game_id: UUID) -> HttpResponse:
    """The field `row` has the keys of the row being built, and any other sign for an empty hole."""
    game = game_seen_by(request.player, game_id)
    if not game.kind.traits.is_guided:
        raise Http404
    rate_limits.SOLVER.spend(request)
    rules, pegs = game.rules, {color.key: peg for peg, color in enumerate(game.rules.palette)}
    row = [pegs.get(key) for key in request.GET.get("row", "").ljust(rules.pegs)[: rules.pegs]]
    code = code_near(row, rules, [(each.guess, game.earned[each.number]) for each in game.rows])
    place = next((place for place, peg in enumerate(code) if peg != row[place]), None)
    context = {"place": place, "color": None if place is None else code[place]}
    return render(request, "games/coach/hint.html#one-peg", context)
