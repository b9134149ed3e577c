from collections.abc import Callable
from contextlib import AbstractContextManager
from typing import TypeVar
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext_lazy

from games.engine import Rules
from games.models.columns import SETTINGS
from games.models.kinds import Kind
from games.play.models import Game
from games.play.moves import game_over, lock_game
from games.players.models import Player
from games.solver import Advice
from games.solver.reasons.facts import read_facts, write_fact
from games.solver.reasons.hints import Hint
from games.web import solving
from games.web.wording.errors import Conflict

_Hint = TypeVar("_Hint")


def solver_lock_for(game_id: UUID) -> AbstractContextManager[object]:
    """Wait for the solver, at the cost of one query. Raises Game.DoesNotExist or SolverBusy."""
    return solving.solver_lock(Rules(*Game.objects.values_list(*SETTINGS).get(public_id=game_id)))


def take_step(*, game_id: UUID, breaker: Player | None, why: str = "") -> tuple[Game, Hint]:
    """Like `take_hint`, but give a step of reasoning: a new one, or the one behind a fact."""

    def find(game: Game) -> Hint:
        position = game.rules, game.board.turns
        for fact in read_facts(why[:3], game.rules):
            if step := solving.step_behind(*position, fact):
                return Hint(step)
        hint: Hint = solving.next_hint(*position, read_facts(game.shown, game.rules))
        return hint

    game, hint = _assist(game_id, breaker, find)
    if hint.step:
        facts = read_facts(game.shown, game.rules) | {*hint.step.finding.conclusion}
        game.shown = " ".join(sorted(map(write_fact, facts)))
        game.save(update_fields=["shown"])
    return game, hint


def check_row(*, game_id: UUID, breaker: Player | None) -> Game:
    """Like `take_hint`, for a caller that will tell whether a row could be the code."""
    return _assist(game_id, breaker, lambda game: None)[0]


def take_hint(*, game_id: UUID, breaker: Player | None) -> tuple[Game, Advice]:
    """Advise the breaker, and mark the game as assisted.

    Raises Game.DoesNotExist, Conflict or SolverBusy.
    """
    return _assist(game_id, breaker, lambda game: solving.advise(game.rules, game.board.turns))


def _assist(
    game_id: UUID, breaker: Player | None, solve: Callable[[Game], _Hint]
) -> tuple[Game, _Hint]:
    games = Game.objects.broken_by(breaker)
    seen = games.get(public_id=game_id)
    if not Kind(seen.kind).traits.has_hints:
        raise Conflict(gettext_lazy("Hints are for solo games only."), code="no_hints")
    if seen.board.is_over:
        raise game_over()
    # The solver runs before the lock is taken. Otherwise every other writer would wait for it.
    hint = solve(seen)
    with transaction.atomic():
        game = lock_game(games, game_id)
        if game.board != seen.board:
            raise Conflict(
                gettext_lazy("The game moved on meanwhile. Ask again."), code="game_moved_on"
            )
        game.assisted = True
        game.save(update_fields=["assisted"])
    return game, hint
