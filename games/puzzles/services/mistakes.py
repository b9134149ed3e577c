"""A player's own mistakes, as positions to try again."""

from dataclasses import asdict
from datetime import datetime, timedelta
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.engine import Rules, Turn, to_keys
from games.engine.turns import write_turns
from games.play.models import Game
from games.players.locks import lock_player
from games.players.models import Player
from games.puzzles.models import Exercise
from games.puzzles.services.exercises import keep_exercise
from games.solver import Grade, Review, disguise
from games.web import solving
from games.web.wording import read_code
from games.web.wording.errors import Conflict

_COMES_BACK_AFTER = timedelta(minutes=10)


def keep_mistakes(player: Player, game: Game, review: Review, **signal: Any) -> None:
    """Make an exercise of each costly row."""
    codes, kept_at = review.codes, None
    for played, step in enumerate(review):
        # Guesses that ruled nothing out leave the same position, and one exercise is enough.
        if not step.grade.is_sound and codes != kept_at:
            mistake = _mistake(game.rules, game.board.turns[:played], step.cost, game.finished)
            keep_exercise(player=player, exercise=mistake)
            kept_at = codes
        codes = step.remaining


def mistake_in(*, game_id: UUID, breaker: Player, number: int) -> Exercise:
    """Return an unsaved exercise on the position before this row.

    Raises Game.DoesNotExist, Conflict or SolverBusy.
    """
    game = Game.objects.broken_by(breaker).get(public_id=game_id)
    turns = game.board.turns
    if not (game.board.is_over and 1 <= number <= len(turns)):
        raise Conflict(
            gettext_lazy("Only a row of a finished game can be tried again."), code="no_such_row"
        )
    step = solving.review(game.rules, turns)[number - 1]
    if step.grade is Grade.BEST:
        reason = gettext_lazy("Row %(number)s was already a best guess.")
        raise Conflict(reason, code="row_was_best", number=number)
    return _mistake(game.rules, turns[: number - 1], step.cost)


def answer_mistake(*, mistake: Exercise, player: Player, typed: str) -> None:
    """Grade the typed guess. Raises InvalidCode or SolverBusy."""
    rules, turns = mistake.rules, mistake.turns
    guess = rules.check_guess(read_code(rules, typed), turns)
    verdict = solving.judge_guess(rules, turns, guess)
    is_solved = verdict.grade.is_sound and verdict.cost < mistake.cost
    state = Exercise.State.SOLVED if is_solved else Exercise.State.MISSED
    with transaction.atomic():
        player = lock_player(player)
        still_open = Exercise.objects.open().filter(pk=mistake.pk)
        was_open = still_open.update(state=state, answer=to_keys(guess), ended=timezone.now())
        if was_open and not (is_solved or mistake.is_slight):
            again = _mistake(rules, turns, mistake.cost, timezone.now() + _COMES_BACK_AFTER)
            again.original = mistake.original
            keep_exercise(player=player, exercise=again)


def _mistake(
    rules: Rules, turns: tuple[Turn, ...], cost: float, due: datetime | None = None
) -> Exercise:
    return Exercise(
        is_puzzle=False,
        position=write_turns(disguise(rules, turns, SystemRandom())),
        original=write_turns(turns),
        cost=cost,
        due=due or timezone.now(),
        **asdict(rules),
    )
