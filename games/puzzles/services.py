"""Exercises: a player's own mistakes, and puzzles. They are no games, and no record counts them."""

from contextlib import suppress
from dataclasses import asdict
from datetime import datetime, timedelta
from functools import partial
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.dispatch import receiver
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.coach.services.reviews import first_reviewed
from games.engine import InvalidCode, InvalidRules, Rules, Turn, to_keys
from games.play.models import Game
from games.players.locks import lock_player
from games.players.models import Player
from games.puzzles.checks import check_answer
from games.puzzles.levels import latest_puzzles, puzzle_level
from games.puzzles.models import Exercise
from games.solver import Grade, Review, casual_guess, disguise, make_puzzle
from games.solver.puzzles import LEVELS, level_of
from games.web import solving
from games.web.positions import write_turns
from games.web.wording import read_code
from games.web.wording.errors import Conflict

_COMES_BACK_AFTER = timedelta(minutes=10)


@receiver(first_reviewed)
def _keep_mistakes(player: Player, game: Game, review: Review, **signal: Any) -> None:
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


def next_puzzle(*, player: Player, rules: Rules, level: int | None = None) -> Exercise:
    """Return the player's open puzzle of this kind, or else a new one that is not yet saved.

    The level is the player's own, unless one is given. Raises InvalidRules or SolverBusy.
    """
    if not level:
        # A very small board lacks some levels. Then the puzzle is easier, and never harder.
        for nearest in range(puzzle_level(latest_puzzles(player)), LEVELS[0], -1):
            with suppress(InvalidRules):
                return next_puzzle(player=player, rules=rules, level=nearest)
        level = LEVELS[0]
    waiting = player.exercises.open().puzzles().filter(level__in=[level, 0], **asdict(rules))
    if puzzle := waiting.first():
        return puzzle
    turns = solving.solve(partial(make_puzzle, rules, SystemRandom(), level), one_move_under=rules)
    return Exercise(is_puzzle=True, position=write_turns(turns), level=level, **asdict(rules))


def shared_puzzle(*, rules: Rules, turns: tuple[Turn, ...]) -> Exercise:
    """Return an unsaved puzzle on rows that someone shared. Raises SolverBusy."""
    level = solving.solve(partial(level_of, rules, turns), one_move_under=rules) or 0
    rows = dict.fromkeys(["position", "original"], write_turns(turns))
    return Exercise(is_puzzle=True, level=level, **rows, **asdict(rules))


@transaction.atomic
def keep_exercise(*, player: Player, exercise: Exercise) -> Exercise:
    """Store it for the player, unless one like it is open. Then return that one."""
    player = lock_player(player)
    if exercise.pk:  # An open puzzle that is asked for again becomes the latest.
        Exercise.objects.filter(pk=exercise.pk).update(due=timezone.now())
        return exercise
    if waiting := player.exercises.like(exercise).first():
        return waiting
    exercise.player = player
    exercise.save()
    return exercise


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
    if seen.is_puzzle:
        _answer_puzzle(seen, code)
    else:
        _answer_mistake(seen, player, code)
    return Exercise.objects.get(pk=seen.pk)


def _answer_puzzle(puzzle: Exercise, typed: str) -> None:
    code, misfit = check_answer(puzzle.rules, puzzle.turns, typed)
    keys, still_open = to_keys(code), Exercise.objects.open().filter(pk=puzzle.pk)
    if misfit:
        still_open.exclude(answer=keys).update(answer=keys, wrong_answers=puzzle.wrong_answers + 1)
        raise InvalidCode.of("misfit", **misfit._asdict())
    still_open.update(state=Exercise.State.SOLVED, answer=keys)


def _answer_mistake(mistake: Exercise, player: Player, typed: str) -> None:
    rules, turns = mistake.rules, mistake.turns
    guess = rules.check_guess(read_code(rules, typed), turns)
    verdict = solving.judge_guess(rules, turns, guess)
    is_solved = verdict.grade.is_sound and verdict.cost < mistake.cost
    state = Exercise.State.SOLVED if is_solved else Exercise.State.MISSED
    with transaction.atomic():
        player = lock_player(player)
        still_open = Exercise.objects.open().filter(pk=mistake.pk)
        was_open = still_open.update(state=state, answer=to_keys(guess))
        if was_open and not (is_solved or mistake.is_slight):
            again = _mistake(rules, turns, mistake.cost, timezone.now() + _COMES_BACK_AFTER)
            again.original = mistake.original
            keep_exercise(player=player, exercise=again)


def reveal_puzzle(*, exercise_id: UUID, player: Player) -> Exercise:
    """End a puzzle unsolved, with its answer. Raises Exercise.DoesNotExist."""
    puzzles = player.exercises.filter(public_id=exercise_id, is_puzzle=True)
    seen = puzzles.get()
    answer = to_keys(casual_guess(seen.rules, seen.turns, SystemRandom()))
    puzzles.open().update(state=Exercise.State.MISSED, answer=answer)
    return puzzles.get()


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
