"""Exercises: a player's own mistakes, and puzzles. They are no games, and no record counts them."""

from contextlib import suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from functools import partial
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games import solving
from games.common.locks import lock_player
from games.engine import InvalidCode, InvalidRules, Rules, Turn, find_misfit, to_keys
from games.models.columns import write_turns
from games.models.exercise import Exercise
from games.models.game import Game
from games.models.player import Player
from games.solver import Grade, Review, casual_guess, disguise, make_puzzle
from games.solver.puzzles import LEVELS, level_of
from games.wording import read_code
from games.wording.errors import Conflict

from .progress import latest_puzzles, puzzle_level

_COMES_BACK_AFTER = timedelta(minutes=10)


def keep_mistakes(player: Player, game: Game, review: Review, **signal: Any) -> None:
    """Make an exercise of each costly row. It receives `first_reviewed`."""
    codes, kept_at = review.codes, None
    for played, step in enumerate(review):
        # Guesses that ruled nothing out leave the same position, and one exercise is enough.
        if not step.grade.is_sound and codes != kept_at:
            _mistake(player, game.rules, game.board.turns[:played], step.cost, game.finished)
            kept_at = codes
        codes = step.remaining


def retry_row(*, game_id: UUID, breaker: Player, number: int) -> Exercise:
    """Return an exercise on the position before this row.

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
    with transaction.atomic():
        return _mistake(lock_player(breaker), game.rules, turns[: number - 1], step.cost)


def start_puzzle(*, player: Player, rules: Rules, level: int | None = None) -> Exercise:
    """Return the player's open puzzle of this kind, or else a new one.

    The level is the player's own, unless one is given. Raises InvalidRules or SolverBusy.
    """
    if not level:
        # A very small board lacks some levels. Then the puzzle is easier, and never harder.
        for nearest in range(puzzle_level(latest_puzzles(player)), LEVELS[0], -1):
            with suppress(InvalidRules):
                return start_puzzle(player=player, rules=rules, level=nearest)
        level = LEVELS[0]
    waiting = player.exercises.open().puzzles().filter(**asdict(rules))
    if puzzle := waiting.filter(level__in=[level, 0]).first():
        waiting.filter(pk=puzzle.pk).update(due=timezone.now())  # It is the latest again.
        return puzzle
    make = partial(make_puzzle, rules, SystemRandom(), level)
    position = write_turns(solving.in_turn(make, one_move_under=rules))
    with transaction.atomic():
        return _keep(lock_player(player), rules, is_puzzle=True, position=position, level=level)


def take_puzzle(*, player: Player, rules: Rules, turns: tuple[Turn, ...]) -> Exercise:
    """Return the player's open puzzle on rows that someone shared. Exactly one code must fit.

    Raises SolverBusy.
    """
    level = solving.in_turn(partial(level_of, rules, turns), one_move_under=rules) or 0
    rows = dict.fromkeys(["position", "original"], write_turns(turns))
    with transaction.atomic():
        return _keep(lock_player(player), rules, is_puzzle=True, level=level, **rows)


def show_step(*, exercise_id: UUID, player: Player, number: int) -> Exercise:
    """Let the player see one more step of a puzzle, if that is its number.

    Raises Exercise.DoesNotExist.
    """
    puzzles = player.exercises.filter(public_id=exercise_id, is_puzzle=True)
    seen = puzzles.get()
    if number == seen.steps_shown + 1 <= len(solving.reason_out(seen.rules, seen.turns)):
        puzzles.open().filter(steps_shown=seen.steps_shown).update(steps_shown=number)
    return puzzles.get()


def answer_exercise(*, exercise_id: UUID, player: Player, code: str) -> Exercise:
    """Grade the typed code. Once an exercise is over, this changes nothing.

    Raises Exercise.DoesNotExist, SolverBusy, or InvalidCode, also for a puzzle's wrong answer.
    """
    seen = player.exercises.get(public_id=exercise_id)
    if not seen.is_open:
        return seen
    guess = seen.rules.check_guess(read_code(seen.rules, code), seen.turns)
    keys, still_open = to_keys(guess), Exercise.objects.open().filter(pk=seen.pk)
    if not seen.is_puzzle:
        verdict = solving.judge_guess(seen.rules, seen.turns, guess)
        is_solved = verdict.grade.is_sound and verdict.cost < seen.cost
    elif misfit := find_misfit(guess, seen.turns):
        still_open.exclude(answer=keys).update(answer=keys, wrong_answers=seen.wrong_answers + 1)
        raise InvalidCode.of("misfit", **misfit._asdict())
    else:
        is_solved = True
    state = Exercise.State.SOLVED if is_solved else Exercise.State.MISSED
    with transaction.atomic():
        player = lock_player(player)
        if still_open.update(state=state, answer=keys) and not (is_solved or seen.is_slight):
            _bring_back(player, seen)
    return Exercise.objects.get(pk=seen.pk)


def reveal_puzzle(*, exercise_id: UUID, player: Player) -> Exercise:
    """End a puzzle unsolved, with its answer. Raises Exercise.DoesNotExist."""
    puzzles = player.exercises.filter(public_id=exercise_id, is_puzzle=True)
    seen = puzzles.get()
    answer = to_keys(casual_guess(seen.rules, seen.turns, SystemRandom()))
    puzzles.open().update(state=Exercise.State.MISSED, answer=answer)
    return puzzles.get()


def _mistake(
    player: Player, rules: Rules, turns: tuple[Turn, ...], cost: float, due: datetime | None = None
) -> Exercise:
    return _keep(
        player,
        rules,
        is_puzzle=False,
        position=write_turns(disguise(rules, turns, SystemRandom())),
        original=write_turns(turns),
        cost=cost,
        due=due or timezone.now(),
    )


def _bring_back(player: Player, missed: Exercise) -> None:
    _keep(
        player,
        missed.rules,
        is_puzzle=False,
        position=write_turns(disguise(missed.rules, missed.turns, SystemRandom())),
        original=missed.original,
        cost=missed.cost,
        due=timezone.now() + _COMES_BACK_AFTER,
    )


def _keep(player: Player, rules: Rules, **columns: object) -> Exercise:
    """Store a new exercise, unless one like it is open. Call it with the player locked."""
    exercise = Exercise(player=player, **asdict(rules), **columns)
    if waiting := player.exercises.like(exercise).first():
        return waiting
    exercise.save()
    return exercise
