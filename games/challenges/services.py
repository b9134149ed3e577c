"""One code for many breakers: challenge links and the daily puzzle."""

import random
from dataclasses import asdict
from datetime import date, timedelta
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.common.locks import lock_player, lock_round
from games.engine import Code, Rules, from_keys, to_keys
from games.models.challenge import DAILIES_STAY_OPEN, Challenge, oldest_open_day
from games.models.game import Game
from games.models.kinds import Kind
from games.models.player import Player
from games.play.moves import start
from games.wording import InvalidInput
from games.wording.errors import Conflict, Link

# The first and the last time zone.
_AHEAD, _BEHIND = timedelta(hours=14), timedelta(hours=12)


class NotToday(InvalidInput):
    pass


@transaction.atomic
def create_challenge(*, maker: Player, rules: Rules, secret: Code | None) -> Challenge:
    """With no secret, the site draws one, which the maker may not see before the reveal."""
    return Challenge.objects.create(maker=lock_player(maker), **code_columns(rules, secret))


@transaction.atomic
def pass_on_code(*, game_id: UUID, breaker: Player) -> Challenge:
    """Return the one challenge to beat this game's result. Raises Game.DoesNotExist or Conflict."""
    game = Game.objects.broken_by(breaker).get(public_id=game_id)
    if not (game.board.is_over and Kind(game.kind).traits.can_pass_on):
        reason = gettext_lazy("Only the code of a finished solo game can be passed on.")
        raise Conflict(reason, code="cannot_pass_on")
    if game.share_token and not Challenge.objects.filter(source=game).exists():
        reason = gettext_lazy("You have shared this game, so your friends may have seen its code.")
        raise Conflict(reason, code="cannot_pass_on")
    copied = {"maker": lock_player(breaker), "secret": game.secret, **asdict(game.rules)}
    challenge, _ = Challenge.objects.get_or_create(source=game, defaults=copied)
    return challenge


@transaction.atomic
def accept_challenge(*, challenge: Challenge, breaker: Player, today: date | None = None) -> Game:
    """Return the breaker's one game for this challenge, started if need be.

    In a gathering, that is their game in the current round. A daily from before `today` is late.
    If the breaker's own date is not known, it is late once its day is over everywhere.

    Raises Conflict, or Challenge.DoesNotExist if its maker has just deleted it.
    """
    if isinstance(game := take_part(challenge=challenge, breaker=breaker, today=today), Game):
        return game
    raise Conflict(gettext_lazy("This round has no game to play."), code="no_game")


@transaction.atomic
def take_part(
    *, challenge: Challenge, breaker: Player, today: date | None = None
) -> Game | Challenge:
    """Like `accept_challenge`. For a round that has no games, return the round."""
    breaker = lock_player(breaker)
    # Read again, since a log-in may have given the challenge another maker.
    challenge = lock_round(challenge)
    current = challenge.gathering.current_round if challenge.gathering else None
    if breaker.pk == challenge.maker_id and not (current and current.is_sealed):
        reason = gettext_lazy(
            "You set this code, so you cannot play it. Send the link to a friend."
        )
        raise Conflict(
            reason,
            code="own_challenge",
            heading=gettext_lazy("This is your challenge"),
            way_on=Link(gettext_lazy("See who has tried it"), challenge.get_absolute_url()),
        )
    if challenge.gathering:
        challenge = challenge.gathering.admit(breaker)
    if not challenge.has_games:
        return challenge
    if game := challenge.games.broken_by(breaker).first():
        return game
    if not challenge.day:
        return start_go(challenge, breaker.pk)
    is_late = challenge.day < (today or (timezone.now() - _BEHIND).date())
    return start_go(challenge, breaker.pk, Kind.LATE_DAILY if is_late else Kind.DAILY)


def daily_challenge(*, day: date | None) -> Challenge:
    """Return the puzzle of that day, or of the server's own. Raises NotToday."""
    now = timezone.now()
    day = day or now.date()
    if day > (now + _AHEAD).date():
        reason = gettext_lazy(
            "It is not %(day)s anywhere on Earth. Check your device’s date, and reload."
        )
        raise _not_open(reason, "not_today", day=day)
    if day < oldest_open_day():
        reason = gettext_lazy("Only the puzzles of the last %(days)s days can be played.")
        raise _not_open(reason, "too_long_ago", day=day, days=DAILIES_STAY_OPEN.days)
    # Drawn and stored, never derived from the date, so that nobody can work out tomorrow's.
    drawn = {"secret": to_keys(Rules().random_code(random.SystemRandom())), **asdict(Rules())}
    # The unique constraint gives the first two players of a day the same code.
    challenge, _ = Challenge.objects.get_or_create(day=day, defaults=drawn)
    return challenge


def code_columns(rules: Rules, secret: Code | None) -> dict[str, object]:
    """The columns of a challenge with this code, or with one that the site draws."""
    keys = to_keys(rules.check(secret) if secret else rules.random_code(SystemRandom()))
    return {"secret": keys, "is_drawn": not secret, **asdict(rules)}


def start_go(challenge: Challenge, breaker_id: int, kind: Kind = Kind.CHALLENGE) -> Game:
    """Start someone's game on a challenge's code. After the reveal, that is practice."""
    return start(
        kind,
        challenge.rules,
        from_keys(challenge.secret),
        challenge=challenge,
        breaker_id=breaker_id,
        maker_id=None if challenge.is_drawn else challenge.maker_id,
        practice=challenge.revealed is not None,
    )


def _not_open(reason: StrOrPromise, code: str, **params: Any) -> NotToday:
    heading = gettext_lazy("That puzzle is not open")
    way_on = Link(gettext_lazy("Open today’s puzzle"), reverse("games:daily"))
    return NotToday(reason, code=code, heading=heading, way_on=way_on, **params)
