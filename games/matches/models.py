from datetime import datetime, timedelta
from functools import cached_property
from typing import Any, NamedTuple, Self
from uuid import UUID

from django.db import models
from django.db.models import Exists, F, OuterRef, Prefetch, Q, Subquery
from django.db.models.functions import Mod
from django.urls import reverse
from django.utils import timezone

from games.engine import Status, maker_points
from games.models.columns import LINK_LENGTH, RulesColumns, new_link_token
from games.play.models import Game, GameQuerySet, Guess, Level
from games.players.models import Player
from games.web.counting import count_of

MOST_LEGS = 12
TIME_TO_MOVE = timedelta(days=3)
"""After this long without a move, the player who waits may claim the match."""
_WARNING = TIME_TO_MOVE - timedelta(days=1)


class Opponent(models.TextChoices):
    LINK = "link"
    SCREEN = "screen"
    COMPUTER = "computer"


def is_hosts_leg(number: int) -> bool:
    """Whether the host sets that game's code. At one screen, the host's side is player 1."""
    return number % 2 == 1


class Leg(NamedTuple):
    """One game of a match, without its code."""

    number: int
    game_id: UUID
    status: Status
    rows: int
    points: int


def _with_progress(games: GameQuerySet) -> GameQuerySet:
    guesses = Guess.objects.filter(game=OuterRef("pk")).order_by("-number")
    return games.with_rows().annotate(last_guess=Subquery(guesses.values("created")[:1]))


class MatchQuerySet(models.QuerySet["Match"]):
    def involving(self, player: Player | None) -> Self:
        """The matches in which the player has a seat, or has one kept for them."""
        if not player:
            return self.none()
        return self.filter(Q(host=player) | Q(opponent=player) | Q(invited=player))

    def unfinished(self) -> Self:
        legs_over = count_of(Game.objects.filter(match=OuterRef("pk")).over())
        return self.filter(canceled=False, resigned_by=None, legs__gt=legs_over)

    def waiting_for(self, player: Player | None) -> Self:
        """The matches that this player can move on: by their turn, an answer, or a claim."""
        games = Game.objects.filter(match=OuterRef("pk"))
        running, since = games.playing(), timezone.now() - TIME_TO_MOVE
        is_maker = Q(host=player, odd_legs=0) | Q(opponent=player, odd_legs=1)
        has_turn = Exists(running.filter(breaker=player)) | (is_maker & ~Exists(running))
        lately = Q(created__gt=since) | Q(finished__gt=since) | Q(guesses__created__gt=since)
        is_overdue = Q(started__lte=since) & ~Exists(games.filter(lately))
        matches = self.involving(player).unfinished().alias(odd_legs=Mod(count_of(games), 2))
        is_invited, is_alone = Q(opponent=None, invited=player), ~Q(against=Opponent.LINK)
        return matches.filter(is_alone | is_invited | (~Q(opponent=None) & (has_turn | is_overdue)))

    def played_out(self) -> Self:
        """The matches that have a result, with all that `has_host_won` reads."""
        return self.filter(canceled=False).exclude(pk__in=self.unfinished())._with_legs()

    def for_display(self) -> Self:
        related = self.select_related("host__user", "opponent__user", "invited__user", "rematch")
        return related._with_legs()

    def _with_legs(self) -> Self:
        games = _with_progress(Game.objects.all())
        return self.prefetch_related(Prefetch("games", games, "fetched_games"))


class Match(RulesColumns):
    """Two sides take turns as code maker, the host first. Points are computed from the games."""

    token = models.CharField(max_length=LINK_LENGTH, unique=True, default=new_link_token)
    host = models.ForeignKey(Player, models.PROTECT, related_name="matches_as_host")
    against = models.CharField(
        max_length=8, choices=Opponent, default=Opponent.LINK.value, db_default=Opponent.LINK.value
    )
    level = models.CharField(
        "computer’s level", max_length=7, choices=Level, blank=True, db_default="", default=""
    )
    guided = models.BooleanField(default=False, db_default=False, help_text="Only at one screen.")
    opponent = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="+", help_text="Only by link."
    )
    invited = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="+",
        help_text="In a rematch, the only player who may take the seat.",
    )
    legs = models.PositiveSmallIntegerField("games")
    canceled = models.BooleanField(default=False)
    canceled_by = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    resigned_by = models.ForeignKey(Player, models.PROTECT, null=True, blank=True, related_name="+")
    timed_out = models.DateTimeField(
        null=True, blank=True, help_text="When it was claimed. That resigns for the absent player."
    )
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, blank=True, related_name="+")
    rematch_of = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="Unlike that match’s `rematch`, this stays when another offer replaces this one.",
    )
    created = models.DateTimeField(default=timezone.now)
    started = models.DateTimeField(null=True, blank=True, help_text="When it was accepted.")

    objects = MatchQuerySet.as_manager()

    class Meta:
        verbose_name_plural = "matches"
        constraints = [
            *RulesColumns.Meta.constraints,
            models.CheckConstraint(name="match_seats_differ", condition=~Q(host=F("opponent"))),
            # Before 1.3, two people at one screen played any number of games.
            models.CheckConstraint(
                name="match_legs_are_even",
                condition=Q(legs__in=list(range(2, MOST_LEGS + 1, 2)))
                | Q(against=Opponent.SCREEN.value),
            ),
        ]

    def __str__(self) -> str:
        return f"Match {self.token}"

    def get_absolute_url(self) -> str:
        return reverse("games:match", args=[self.token])

    @cached_property
    def started_legs(self) -> list[Leg]:
        return sorted(map(self._leg_of, self._games))

    def _leg_of(self, game: Any) -> Leg:
        status = Status(game.status)
        # By link, a game becomes practice when its maker resigns.
        is_void = self.is_by_link and game.practice
        points = 0 if is_void else maker_points(status, rows=game.rows, rounds=game.rounds)
        return Leg(game.leg, game.public_id, status, game.rows, points)

    @property
    def is_by_link(self) -> bool:
        return self.against == Opponent.LINK

    @cached_property
    def _games(self) -> list[Any]:
        games = getattr(self, "fetched_games", None)
        return list(_with_progress(self.games.all()) if games is None else games)

    @property
    def mover_id(self) -> int | None:
        """Whose turn it is, while the match is running."""
        return self.maker_of(self.leg_number + (self.running_leg is not None))

    @property
    def deadline(self) -> datetime | None:
        """From when the player who waits may claim it. None unless it is running, by link."""
        if self.started is None or self.is_over or not self.is_by_link:
            return None
        moves = [
            time for g in self._games for time in (g.created, g.last_guess, g.finished) if time
        ]
        return max([self.started, *moves]) + TIME_TO_MOVE

    @property
    def timed_out_leg(self) -> int | None:
        ended = (game.leg for game in self._games if game.finished == self.timed_out)
        return next(ended, None) if self.timed_out else None

    @property
    def is_overdue(self) -> bool:
        return self.deadline is not None and self.deadline <= timezone.now()

    @property
    def hours_left(self) -> int | None:
        """Whole hours to the deadline. None on the first day of waiting, and once it is overdue."""
        left = self.deadline - timezone.now() if self.deadline else timedelta()
        return left // timedelta(hours=1) if timedelta() < left <= _WARNING else None

    @property
    def clock_version(self) -> str:
        """Changes whenever its pages must say something else of the deadline."""
        return "overdue" if self.is_overdue else str(self.hours_left)

    @property
    def running_leg(self) -> Leg | None:
        return next((leg for leg in self.started_legs if leg.status is Status.PLAYING), None)

    @property
    def leg_number(self) -> int:
        """The game being played, or the one that waits for its code."""
        return len(self.started_legs) + (self.running_leg is None)

    @property
    def is_open(self) -> bool:
        return self.is_by_link and self.opponent_id is None and not self.canceled

    @property
    def is_over(self) -> bool:
        return self.canceled or self.resigned_by_id is not None or self.leg_number > self.legs

    @property
    def version(self) -> str:
        """Changes whenever the turn, the score or the offer of a rematch do."""
        flags: list[int] = [self.is_open, self.is_over, self.running_leg is None]
        if self.rematch:
            flags += [self.rematch.pk, self.rematch.is_open]
        return ".".join(str(int(part)) for part in (self.leg_number, *flags))

    def maker_of(self, leg: int) -> int | None:
        """Who types that game's code. None is the computer."""
        is_hosts = is_hosts_leg(leg) or self.against == Opponent.SCREEN
        return self.host_id if is_hosts else self.opponent_id

    def other_than(self, player_id: int) -> Player | None:
        return (self.opponent or self.invited) if player_id == self.host_id else self.host

    @property
    def points(self) -> tuple[int, int]:
        """The host's, and the other side's."""
        legs = self.started_legs
        hosts = sum(leg.points for leg in legs if is_hosts_leg(leg.number))
        return hosts, sum(leg.points for leg in legs) - hosts

    @property
    def has_host_won(self) -> bool | None:
        """Of a finished match. None is a draw. At one screen, resigning only ends it."""
        if self.resigned_by_id and self.against != Opponent.SCREEN:
            return self.resigned_by_id != self.host_id
        hosts, others = self.points
        return None if hosts == others else hosts > others

    def is_won_by(self, player: Player) -> bool | None:
        """None is a draw."""
        won = self.has_host_won
        return won if won is None or player.pk == self.host_id else not won
