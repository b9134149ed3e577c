from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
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
from games.solver.reasons.facts import read_facts, write_facts
from games.solver.reasons.notes import Notes
from games.web import solving
from games.web.wording.errors import Conflict


def solver_lock_for(game_id: UUID) -> AbstractContextManager[object]:
    """Wait for the solver, at the cost of one query. Raises Game.DoesNotExist or SolverBusy."""
    return solving.solver_lock(Rules(*Game.objects.values_list(*SETTINGS).get(public_id=game_id)))


def running_game(*, game_id: UUID, breaker: Player | None) -> Game:
    """A game that can have a hint now. Raises Game.DoesNotExist or Conflict."""
    game = Game.objects.broken_by(breaker).get(public_id=game_id)
    if not Kind(game.kind).traits.has_hints:
        raise Conflict(gettext_lazy("Hints are for solo games only."), code="no_hints")
    if game.board.is_over:
        raise game_over()
    return game


def take_step(seen: Game, notes: Notes) -> Game:
    """Add a hint that goes past the notes and the earlier hints, unless no short step is left."""
    rules, turns = seen.rules, seen.board.turns
    told = read_facts(seen.shown, rules) | solving.sound_notes(rules, turns, notes)
    steps = solving.next_hint(rules, turns, told)
    with _assisting(seen) as game:
        if steps:
            game.hints.create(rows=len(turns), told=write_facts(told))
        news = (fact for step in steps for fact in step.finding.conclusion)
        game.shown = write_facts({*read_facts(game.shown, rules), *told, *news})
    return game


def mark_as_assisted(seen: Game) -> Game:
    with _assisting(seen) as game:
        return game


def take_hint(*, game_id: UUID, breaker: Player | None) -> tuple[Game, Advice]:
    """Advise the breaker, and mark the game as assisted.

    Raises Game.DoesNotExist, Conflict or SolverBusy.
    """
    seen = running_game(game_id=game_id, breaker=breaker)
    advice = solving.advise(seen.rules, seen.board.turns)
    return mark_as_assisted(seen), advice


@contextmanager
def _assisting(seen: Game) -> Iterator[Game]:
    """Lock the game, and save it as assisted. Run the solver first, or writers would wait."""
    with transaction.atomic():
        game = lock_game(Game.objects.broken_by(seen.breaker), seen.public_id)
        if game.board != seen.board:
            raise Conflict(
                gettext_lazy("The game moved on meanwhile. Ask again."), code="game_moved_on"
            )
        yield game
        game.assisted = True
        game.save(update_fields=["assisted", "shown"])
