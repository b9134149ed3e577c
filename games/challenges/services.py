"""One code for many breakers: challenge links and the daily."""

from dataclasses import asdict
from datetime import date, datetime, timedelta
from random import SystemRandom
from typing import Any
from uuid import UUID

from django.db import transaction
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from games.challenges.models import DAILIES_STAY_OPEN, Challenge, oldest_open_day
from games.engine import Code, Rules, from_keys, to_keys
from games.models.kinds import Kind
from games.play.models import Game
from games.play.moves import give_up_all, start
from games.play.services import submit_guess
from games.players.locks import lock_player
from games.players.models import Player
from games.web.wording import InvalidInput
from games.web.wording.errors import Conflict, Link

# The first and the last time zone.
_AHEAD, _BEHIND = timedelta(hours=14), timedelta(hours=12)


class NotToday(InvalidInput):
    pass


@transaction.atomic
def create_challenge(*, maker: Player, rules: Rules, secret: Code) -> Challenge:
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
    """Return the breaker's one go at this challenge, started if need be.

    A daily from before `today` is late. If the breaker's own date is not known, it is late once
    its day is over everywhere.

    Raises Conflict, or Challenge.DoesNotExist if its maker has just deleted it.
    """
    breaker = lock_player(breaker)
    # It is read again, since a log-in may have given the challenge another maker.
    challenge = lock_challenge(challenge)
    if breaker.pk == challenge.maker_id:
        raise own_challenge(challenge.get_absolute_url())
    if game := challenge.games.broken_by(breaker).first():
        return game
    if challenge.is_hosted:
        reason = gettext_lazy("This challenge has become a gathering. Open its link again to join.")
        raise Conflict(reason, code="now_hosted")
    if not challenge.day:
        return start_go(challenge, breaker.pk)
    is_late = challenge.day < (today or (timezone.now() - _BEHIND).date())
    return start_go(challenge, breaker.pk, Kind.LATE_DAILY if is_late else Kind.DAILY)


@transaction.atomic
def start_daily(
    *, challenge: Challenge, breaker: Player, today: date | None, first_guess: Code | None
) -> Game:
    """Raises Conflict if another tab has played the first row, or has ended the game."""
    game = accept_challenge(challenge=challenge, breaker=breaker, today=today)
    if not first_guess:
        return game
    code = to_keys(first_guess)
    return submit_guess(game_id=game.public_id, breaker=game.breaker, number=1, code=code)


def own_challenge(address: str) -> Conflict:
    return Conflict(
        gettext_lazy("You set this code, so you cannot play it. Send the link to a friend."),
        code="own_challenge",
        heading=gettext_lazy("This is your challenge"),
        next_link=Link(gettext_lazy("See who has tried it"), address),
    )


def lock_challenge(challenge: Challenge) -> Challenge:
    """Read the challenge again, under a lock. Raises Challenge.DoesNotExist."""
    return Challenge.objects.select_for_update(no_key=True).get(pk=challenge.pk)


def reveal_challenge(challenge: Challenge) -> datetime:
    """Show the code to its maker, and return when. Running goes go on as practice."""
    # This update waits for guesses that are under way. The time is taken after it, so that every
    # guess which counts is older than the reveal.
    challenge.games.playing().update(practice=True)
    challenge.revealed = revealed = timezone.now()
    challenge.save(update_fields=["revealed"])
    # A maker who plays along is about to be shown the code.
    give_up_all(challenge.games.filter(breaker=challenge.maker_id))
    return revealed


def daily_challenge(*, day: date | None) -> Challenge:
    """Return the daily of that day, or of the server's own. Raises NotToday."""
    now = timezone.now()
    day = day or now.date()
    if day > (now + _AHEAD).date():
        reason = gettext_lazy(
            "It is not %(day)s anywhere on Earth. Check your device’s date, and reload."
        )
        raise _not_open(reason, "not_today", day=day)
    if day < oldest_open_day():
        reason = gettext_lazy("Only the daily codes of the last %(days)s days can be played.")
        raise _not_open(reason, "too_long_ago", day=day, days=DAILIES_STAY_OPEN.days)
    # Drawn and stored, never derived from the date, so that nobody can work out tomorrow's.
    drawn = {"secret": to_keys(Rules().random_code(SystemRandom())), **asdict(Rules())}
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
    heading = gettext_lazy("That daily code is not open")
    next_link = Link(gettext_lazy("Open today’s code"), reverse("games:daily"))
    return NotToday(reason, code=code, heading=heading, next_link=next_link, **params)
