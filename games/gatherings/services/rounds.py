"""Rounds. The host names the round that a new one comes `after`, so a second tap starts none."""

from collections.abc import Sequence
from dataclasses import asdict
from random import SystemRandom

from django.db import transaction
from django.dispatch import Signal
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.challenges.models import Challenge
from games.challenges.services import code_columns, reveal_challenge, start_go
from games.engine import Code, Rules, Turn, find_misfit, from_keys, to_keys
from games.engine.turns import write_turns
from games.gatherings.models import Gathering, Round
from games.gatherings.services.locks import lock_gathering, lock_running_gathering
from games.players.locks import lock_player
from games.players.models import Player
from games.puzzles.checks import check_answer
from games.solver import casual_guess, disguise
from games.web.wording.errors import Conflict, Link

_MOST_SHUFFLES = 20

round_closed = Signal()
"""With the `round_`, under its gathering's lock."""


@transaction.atomic
def start_code_round(*, gathering: Gathering, after: int, secret: Code | None) -> None:
    """Give every member a game on a new code, drawn if none is given. Raises Conflict."""
    gathering = lock_running_gathering(gathering)
    if gathering.current_number != after:
        # Only a code that the host set is compared. Comparing a drawn one would give it away.
        last = gathering.current_challenge
        is_repeat = not secret or (last and not last.is_drawn and last.secret == to_keys(secret))
        if is_repeat:
            return
        reason = gettext_lazy("Round %(number)s has already started, so this code was not set.")
        link, number = link_to_wall(gathering), gathering.current_number
        raise Conflict(reason, code="round_started", next_link=link, number=number)
    close_round(gathering.current_round)
    challenge = Challenge.objects.create(
        maker_id=gathering.host_id, is_hosted=True, **code_columns(gathering.rules, secret)
    )
    gathering.round_set.create(
        number=after + 1, challenge=challenge, token=challenge.token, **asdict(gathering.rules)
    )
    members = gathering.members.filter(removed=False, player__retired=False).order_by("pk")
    for player_id in members.values_list("player", flat=True):
        if player_id != challenge.known_to:
            start_go(challenge, player_id)


def start_puzzle_round(
    *, gathering: Gathering, after: int, rules: Rules, turns: Sequence[Turn], idea: str = ""
) -> None:
    """Put these rows to everyone. Raises Conflict or Contradiction."""
    turns = _new_to(gathering, rules, turns)
    solution = to_keys(casual_guess(rules, turns, SystemRandom()))
    with transaction.atomic():
        gathering = lock_running_gathering(gathering)
        if gathering.current_number == after:
            close_round(gathering.current_round)
            gathering.round_set.create(
                number=after + 1,
                position=write_turns(turns),
                solution=solution,
                idea=idea,
                **asdict(rules),
            )


@transaction.atomic
def reveal_round(*, gathering: Gathering, number: int) -> None:
    """Every round before the current one is revealed already."""
    gathering = lock_gathering(gathering)
    if gathering.current_number == number:
        close_round(gathering.current_round)


def close_round(round_: Round | None) -> None:
    """Lock its gathering first."""
    if round_ and not round_.revealed:
        challenge = round_.challenge
        round_.revealed = reveal_challenge(challenge) if challenge else timezone.now()
        round_.save(update_fields=["revealed"])
        round_closed.send(Round, round_=round_)


@transaction.atomic
def answer_puzzle(*, puzzle: Round, player: Player, typed: str) -> None:
    """A member can change their answer until the reveal. Raises InvalidCode or Conflict."""
    code, misfit = check_answer(puzzle.rules, puzzle.turns, typed)
    player, gathering = lock_player(player), lock_gathering(puzzle.gathering)
    if refusal := gathering.refusal_of(player):
        raise refusal
    if gathering.current_puzzle != puzzle or gathering.revealed:
        raise Conflict(gettext_lazy("The round had just closed."), code="round_closed")
    answer = {"code": to_keys(code), "is_right": not misfit, "given": timezone.now()}
    puzzle.answers.update_or_create(player=player, defaults=answer)


def show_on_wall(*, puzzle: Round, step: int = 0, answer: str = "") -> None:
    """After a puzzle's reveal: a step of its solution, or one of the answers that were given."""
    answer = answer if puzzle.answers.filter(code=answer).exists() else ""
    revealed = Round.objects.filter(pk=puzzle.pk).exclude(revealed=None)
    revealed.update(step_shown=step, answer_shown=answer)


def link_to_wall(gathering: Gathering) -> Link:
    address = reverse("games:wall", args=[gathering.current_token])
    return Link(gettext_lazy("Back to the projector"), address)


def _new_to(gathering: Gathering, rules: Rules, turns: Sequence[Turn]) -> Sequence[Turn]:
    """Rows from an earlier round are shuffled, or the code that was revealed would answer them."""
    earlier = gathering.round_set.filter(pegs=rules.pegs).values_list(
        "challenge__secret", "solution"
    )
    seen = [from_keys(secret or solution) for secret, solution in earlier]
    # Almost any code fits some rows, so the search must end.
    for _ in range(_MOST_SHUFFLES):
        if all(find_misfit(code, turns) for code in seen):
            break
        turns = disguise(rules, turns, SystemRandom())
    return turns
