"""A puzzle that an address holds."""

from django.http import HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods

from games import limits, solving
from games.common.answers import public_link
from games.common.fields import cleaned
from games.common.forms import RulesForm
from games.common.positions import (
    address_of,
    fields_of_turn,
    is_solved,
    position_fields,
    read_turns,
)
from games.common.rows import rows_of
from games.engine import Rules, Turn
from games.learn import services
from games.visitors import Request, player_for_new_game
from games.wording import InvalidInput


@require_http_methods(["GET", "HEAD", "POST"])
def puzzle(request: Request) -> HttpResponse:
    fields = position_fields(request.GET)
    cleaned(form := RulesForm(fields))
    limits.SOLVER.spend(request)
    rules, turns = form.rules, read_puzzle(form.rules, fields.getlist("turn"))
    if request.method == "POST":
        player = player_for_new_game(request)
        return redirect(services.take_puzzle(player=player, rules=rules, turns=turns))
    context = {"rules": rules, "rows": rows_of(turns), "is_sharing": "share" in request.GET}
    context["link"] = public_link(request, address_of("games:shared_puzzle", rules, turns))
    return render(request, "games/learn/shared_puzzle.html", context)


def read_puzzle(rules: Rules, written: list[str]) -> tuple[Turn, ...]:
    """Raises MastermindError or SolverBusy."""
    turns = tuple(read_turns(rules, map(fields_of_turn, written)))
    if is_solved(turns) or solving.count_remaining(rules, turns) != 1:
        reason = gettext_lazy(
            "These rows are no puzzle: exactly one code must fit them, and it must not be a row. "
            "Check that the link came whole."
        )
        raise InvalidInput(reason, code="no_puzzle")
    return turns
