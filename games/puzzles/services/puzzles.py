"""Which puzzle comes next, and what an answer, some help or giving up does to the rating."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import asdict
from functools import partial
from random import Random

from django.db import transaction
from django.dispatch import Signal
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.engine import InvalidCode, Rules, Turn, to_keys
from games.engine.turns import write_turns
from games.players.locks import lock_player
from games.players.models import Player
from games.puzzles.checks import check_answer
from games.puzzles.help import line_past
from games.puzzles.ladder import NOT_AGAIN_WITHIN, choose_puzzle, puzzles_by_key
from games.puzzles.models import Exercise, PuzzleRating, rating_of
from games.solver import disguise
from games.solver.bank import BankPuzzle, fingerprint
from games.solver.ideas import IDEA_OF, Idea, ideas_in
from games.solver.puzzle_search import level_of
from games.solver.reasons.notes import Notes
from games.web import solving
from games.web.positions import read_turns
from games.web.wording import InvalidInput

# One of the player's own mistakes may come up after so many other exercises.
_BETWEEN_MISTAKES = 4

puzzle_decided = Signal()
"""Sent with a locked `player` and a `puzzle`, once it is a clean solve or a miss."""


def next_exercise(player: Player, topic: Idea | None = None) -> Exercise:
    """Return the open puzzle, or a mistake whose turn it is, or a new puzzle that is not saved.

    Until the player does something, each call returns the same, on any device.
    """
    exercises = player.exercises.all()
    if puzzle := exercises.from_the_ladder().open().last():
        return puzzle
    ended = exercises.exclude(ended=None).order_by("-ended")[:_BETWEEN_MISTAKES]
    lately = list(ended.values_list("is_puzzle", flat=True))
    is_mistakes_turn = not topic and lately == [True] * _BETWEEN_MISTAKES
    if is_mistakes_turn and (mistake := exercises.due().first()):
        return mistake
    latest = exercises.from_the_ladder().order_by("-pk")[:NOT_AGAIN_WITHIN]
    met = dict(latest.values_list("source", "public_id"))
    seed = str(next(iter(met.values()), ""))
    chosen = choose_puzzle(rating_of(player).next_difficulty, met, Random(seed), topic)
    puzzle = ladder_puzzle(chosen, disguise(chosen.rules, chosen.turns, Random(seed)))
    puzzle.topic = topic or ""
    return puzzle


def ladder_puzzle(stored: BankPuzzle, turns: Sequence[Turn]) -> Exercise:
    """Return an unsaved puzzle. The turns are the stored ones in some disguise."""
    return Exercise(
        is_puzzle=True,
        position=write_turns(turns),
        level=stored.level,
        source=stored.key,
        difficulty=stored.difficulty,
        ideas=" ".join(stored.ideas),
        idea=stored.ideas[-1],
        **asdict(stored.rules),
    )


@transaction.atomic
def start_next_exercise(*, player: Player, topic: Idea | None) -> Exercise:
    exercise = next_exercise(player := lock_player(player), topic)
    if not exercise.pk:
        exercise.player = player
        exercise.save()
    elif topic:  # The open puzzle comes first, and then leads on to this idea.
        player.exercises.filter(pk=exercise.pk).update(topic=topic)
    return exercise


def shown_puzzle(*, source: str, position: str) -> Exercise:
    """Return the unsaved puzzle that a page showed. Raises InvalidInput."""
    if stored := puzzles_by_key().get(source):
        turns = tuple(read_turns(stored.rules, position))
        if turns and fingerprint(turns) == fingerprint(stored.turns):
            return ladder_puzzle(stored, turns)
    reason = gettext_lazy("This puzzle is no longer offered. Open Puzzles for another.")
    raise InvalidInput(reason, code="no_puzzle")


def shared_puzzle(*, rules: Rules, turns: tuple[Turn, ...]) -> Exercise:
    """Return an unsaved puzzle on rows that someone shared. Raises SolverBusy."""
    level = solving.solve(partial(level_of, rules, turns), one_move_under=rules) or 0
    ideas = ideas_in(solving.puzzle_steps(rules, turns), fitting=1)
    about = {"level": level, "ideas": " ".join(ideas), "idea": ideas[-1] if ideas else ""}
    return Exercise(is_puzzle=True, position=write_turns(turns), **about, **asdict(rules))


def answer_own_puzzle(*, puzzle: Exercise, player: Player, typed: str) -> None:
    """Raises SolverBusy or InvalidCode, which is also what a wrong answer gets."""
    code, misfit = check_answer(puzzle.rules, puzzle.turns, typed)
    is_first_miss = misfit and puzzle.source and puzzle.change is None
    overlooked = is_first_miss and solving.step_against(puzzle.rules, puzzle.turns, code)
    with _changing(puzzle, player) as locked:
        # The same wrong answer, sent twice, is one wrong answer.
        if locked.is_open and locked.answer != to_keys(code):
            locked.answer = to_keys(code)
            locked.wrong_answers += bool(misfit)
            locked.state = Exercise.State.OPEN if misfit else Exercise.State.SOLVED
            locked.idea = IDEA_OF[overlooked.technique] if overlooked else locked.idea
    if misfit and locked.is_open:
        raise InvalidCode.of("misfit", **misfit._asdict())


def take_help(*, puzzle: Exercise, player: Player, number: int, notes: Notes) -> int:
    """Allow the line with this number, if it is the next one. Return the line to show."""
    number = line_past(notes, min(number, puzzle.steps_shown + 1), puzzle.rules, puzzle.turns)
    with _changing(puzzle, player) as locked:
        if locked.is_open:
            locked.steps_shown = max(locked.steps_shown, number)
    return number


def give_up_puzzle(*, puzzle: Exercise, player: Player) -> None:
    code = solving.code_to_build(puzzle.rules, puzzle.turns)
    with _changing(puzzle, player) as locked:
        if locked.is_open:
            locked.state, locked.answer = Exercise.State.MISSED, to_keys(code)


@contextmanager
def _changing(puzzle: Exercise, player: Player) -> Iterator[Exercise]:
    """Yield the puzzle as it now stands, and save it. The first thing that is done to it counts.

    The player's lock covers their exercises and their rating, for any number of tabs.
    """
    with transaction.atomic():
        player = lock_player(player)
        locked = player.exercises.get(pk=puzzle.pk)
        was_decided = locked.is_decided
        yield locked
        if locked.is_decided and locked.difficulty is not None and locked.change is None:
            count_toward_rating(locked, player)
        if locked.is_decided and not was_decided:
            puzzle_decided.send(Exercise, player=player, puzzle=locked)
        if not (locked.is_open or locked.ended):
            locked.ended = timezone.now()
        locked.save()


def count_toward_rating(puzzle: Exercise, player: Player) -> None:
    """Lock the player first, and save the puzzle afterward."""
    before = rating_of(player)
    after = before.after(puzzle.difficulty or 0, is_clean=puzzle.is_clean)
    PuzzleRating.objects.update_or_create(player=player, defaults=after._asdict())
    puzzle.points, puzzle.change = after.points, after.points - before.points
    puzzle.counted = timezone.now()
