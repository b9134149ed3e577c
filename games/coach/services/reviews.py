"""Reviews. A game's figures are stored the first time that anyone asks for them."""

import time
from collections.abc import Iterable
from contextlib import suppress
from uuid import UUID

from django.db import transaction
from django.dispatch import Signal
from django.utils.translation import gettext_lazy

from games.coach.models import StoredReview, stored_review_of
from games.coach.versus import guesses_taken
from games.engine import Board
from games.models.kinds import Kind
from games.play.models import Game
from games.play.moves import lock_game
from games.players.locks import lock_player
from games.players.models import Player
from games.solver import FIGURES_VERSION, Fault, Review
from games.web import solving
from games.web.wording.errors import Conflict

first_reviewed = Signal()
"""Sent with a game, its review, and its breaker as `player`, who is locked."""


def review_game(*, game_id: UUID, player: Player | None) -> tuple[Game, Review]:
    """Review a game for either of its players. Raises Game.DoesNotExist, Conflict or SolverBusy."""
    game = finished_game(game_id=game_id, player=player)
    if Kind(game.kind).traits.is_guided:
        reason = gettext_lazy("A guided game tells more than its marks do, so it is not graded.")
        raise Conflict(reason, code="not_graded", heading=gettext_lazy("No review"))
    return game, review_so_far(game)


def finished_game(*, game_id: UUID, player: Player | None) -> Game:
    """Raises Game.DoesNotExist or Conflict."""
    game = Game.objects.seating(player).select_related("review").get(public_id=game_id)
    # The review of a running game would be a hint that does not mark the game as assisted.
    if not game.board.is_over:
        reason = gettext_lazy("A game is reviewed once it is over.")
        raise Conflict(reason, code="no_review_yet", heading=gettext_lazy("No review yet"))
    return game


def review_so_far(game: Game) -> Review:
    """For a caller who may see the game's code. Raises SolverBusy."""
    review = solving.review(game.rules, game.board.turns)
    stored = stored_review_of(game)
    is_stored = stored and stored.computer is not None
    if game.board.is_over and not (is_stored or Kind(game.kind).traits.is_guided):
        game.review = _store(game, review, solving.perfect_game(game.rules, game.board.secret))
    return review


def review_some(*, game_ids: Iterable[UUID], seconds: float = 0.25) -> None:
    """Review these finished games in order, for a moment, unless the solver is busy."""
    end = time.monotonic() + seconds
    with suppress(solving.SolverBusy):
        for game_id in list(game_ids):
            review_so_far(Game.objects.select_related("review").get(public_id=game_id))
            if time.monotonic() > end:
                return


@transaction.atomic
def _store(game: Game, review: Review, perfect: Board) -> StoredReview:
    breaker = None
    with suppress(Conflict):  # The maker may be reviewing the game of a deleted account.
        breaker = game.breaker and lock_player(game.breaker)
    lock_game(Game.objects.all(), game.public_id)
    costs = dict.fromkeys(Fault, 0.0)
    for fault, step in zip(review.faults, review, strict=True):
        costs[fault] += step.cost
    figures = {"version": FIGURES_VERSION, "par": review.par, "is_exact": review.is_exact}
    figures["computer"] = guesses_taken(perfect.status, len(perfect.turns))
    stored, is_first = StoredReview.objects.update_or_create(
        game_id=game.pk, defaults=figures | {fault.value: cost for fault, cost in costs.items()}
    )
    if is_first and breaker:
        first_reviewed.send(Game, player=breaker, game=game, review=review)
    return stored
