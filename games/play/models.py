import uuid
from functools import cached_property
from typing import Self

from django.db import models
from django.db.models import Exists, F, OuterRef, Q
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from games.engine import Board, Feedback, Status, Turn, from_keys
from games.models.columns import LINK_LENGTH, LONGEST_CODE, SETTINGS, RulesColumns, UtcDate
from games.models.kinds import Kind, kind_choices
from games.players.models import Player
from games.web.counting import count_of

_PLAYED_OUT = Status.WON, Status.LOST


def _has_guess() -> Exists:
    return Exists(Guess.objects.filter(game=OuterRef("pk")))


class GameQuerySet(models.QuerySet["Game"]):
    def seating(self, player: Player | None) -> Self:
        """The games in which the player holds a seat."""
        # Filtering on None would select the computer's seats.
        return self.filter(Q(breaker=player) | Q(maker=player)) if player else self.none()

    def broken_by(self, player: Player | None) -> Self:
        """The games in which the player is the code breaker."""
        return self.filter(breaker_id=player.pk) if player else self.none()

    def made_by(self, player: Player | None) -> Self:
        """The games in which the player is the code maker."""
        return self.filter(maker=player) if player else self.none()

    def playing(self) -> Self:
        return self.filter(status=Status.PLAYING)

    def awaiting(self, player: Player | None) -> Self:
        """The unfinished games that only this player can move on."""
        running = self.seating(player).playing().without_missed()
        return running.filter(Q(breaker=player) | Q(breaker=None))

    def outside_matches(self) -> Self:
        # Asked for an empty match, SQLite would walk everyone's games through that column's index.
        return self.filter(leg=None)

    def without_missed(self) -> Self:
        """Leave out the boards that were still empty when their challenge was revealed."""
        is_closed = Q(practice=True, challenge__isnull=False, status=Status.PLAYING)
        return self.filter(~is_closed | _has_guess())

    def without_unplayed(self) -> Self:
        """Leave out the running games that have no guess."""
        return self.filter(~Q(status=Status.PLAYING) | _has_guess())

    def counted(self) -> Self:
        """The games that count toward a record."""
        return self.over().filter(practice=False)

    def rated(self) -> Self:
        """The games whose accuracy the record keeps."""
        return self.filter(status__in=_PLAYED_OUT, practice=False, assisted=False)

    def with_rows(self) -> Self:
        """Add `rows`, the number of guesses played."""
        return self.annotate(rows=count_of(Guess.objects.filter(game=OuterRef("pk"))))

    def progress(self) -> tuple[int, int, int]:
        """How many games there are, how many are over, and how many guesses they hold."""
        guesses = Guess.objects.filter(game__in=self)
        return self.count(), self.over().count(), guesses.count()

    def over(self) -> Self:
        return self.exclude(status=Status.PLAYING)


class Level(models.TextChoices):
    """How the computer breaks a code."""

    CASUAL = "casual", pgettext_lazy("the computer’s strength", "Casual")
    KNUTH = "knuth", pgettext_lazy("the computer’s strength", "Knuth")
    PERFECT = "perfect", pgettext_lazy("the computer’s strength", "Perfect")


class Game(RulesColumns):
    """One code, and the attempt to break it. An empty seat is the computer."""

    public_id = models.UUIDField("game id", default=uuid.uuid4, unique=True)
    kind = models.CharField(max_length=16, choices=kind_choices, db_default=Kind.SOLO.value)
    breaker = models.ForeignKey(
        Player,
        models.PROTECT,
        null=True,
        blank=True,
        related_name="games_as_breaker",
        db_index=False,
    )
    maker = models.ForeignKey(
        Player, null=True, blank=True, on_delete=models.PROTECT, related_name="games_as_maker"
    )
    secret = models.CharField(max_length=LONGEST_CODE)
    status = models.CharField(
        max_length=7,
        choices=[(status.value, status.replace("_", " ").capitalize()) for status in Status],
        default=Status.PLAYING.value,
    )
    # This has no index, or PostgreSQL would walk everyone's games to list one player's newest.
    created = models.DateTimeField(default=timezone.now)
    started_on = models.GeneratedField(
        expression=UtcDate("created"), output_field=models.DateField(), db_persist=True
    )
    finished = models.DateTimeField(null=True, blank=True)
    length = models.PositiveSmallIntegerField(
        db_default=0, help_text="The number of guesses, once the game is over."
    )
    assisted = models.BooleanField(default=False, help_text="Whether the breaker took a hint.")
    shown = models.TextField(
        blank=True, default="", db_default="", help_text="The facts that hints have given."
    )
    level = models.CharField(
        "computer’s level", max_length=7, choices=Level, blank=True, default=""
    )
    practice = models.BooleanField(default=False, help_text="Whether no record counts it.")
    # These columns belong to the game's occasion. The unique constraints below are their indexes.
    challenge = models.ForeignKey(
        "Challenge", models.PROTECT, null=True, blank=True, related_name="games", db_index=False
    )
    match = models.ForeignKey(
        "Match", models.PROTECT, null=True, blank=True, related_name="games", db_index=False
    )
    leg = models.PositiveSmallIntegerField(null=True, blank=True)
    guesses_elsewhere = models.PositiveSmallIntegerField(
        default=0,
        db_default=0,
        help_text="Those on a second board at this round’s code, which the standings add.",
    )
    share_token = models.CharField(
        max_length=LINK_LENGTH,
        null=True,
        blank=True,
        unique=True,
        help_text="Anyone who has it may see the finished board.",
    )

    rows: int  # Set by `with_rows`.

    objects = GameQuerySet.as_manager()

    class Meta:
        # The record reads a breaker's totals and streaks from these alone.
        indexes = [
            models.Index(
                name="game_by_result",
                fields=["breaker", "status", "practice", "assisted", "length", "kind", *SETTINGS],
            ),
            models.Index(
                name="game_by_ending",
                fields=["breaker", "finished", "id", "status", "practice", "assisted"],
            ),
            # The daily's chart reads this index alone.
            models.Index(
                name="game_by_challenge_result",
                fields=["challenge", "status", "length"],
                condition=Q(challenge__isnull=False),
            ),
            # The admin's home page reads these alone.
            models.Index(name="game_by_day", fields=["started_on", "kind", "status"]),
            models.Index(name="breaker_by_day", fields=["started_on", "breaker"]),
            models.Index(
                name="maker_by_day",
                fields=["started_on", "maker"],
                condition=Q(maker__isnull=False),
            ),
        ]
        constraints = [
            *RulesColumns.Meta.constraints,
            models.CheckConstraint(
                name="game_seats_a_person",
                condition=Q(breaker__isnull=False) | Q(maker__isnull=False),
            ),
            models.UniqueConstraint(name="one_go_at_a_challenge", fields=["challenge", "breaker"]),
            models.UniqueConstraint(name="one_game_a_leg", fields=["match", "leg"]),
            models.CheckConstraint(
                name="game_leg_belongs_to_a_match",
                condition=Q(match__isnull=True, leg__isnull=True)
                | Q(match__isnull=False, leg__isnull=False, challenge__isnull=True),
            ),
            models.CheckConstraint(name="game_seats_differ", condition=~Q(breaker=F("maker"))),
            models.CheckConstraint(
                name="game_finished_unless_playing",
                condition=Q(status=Status.PLAYING.value, finished__isnull=True)
                | Q(
                    status__in=[s.value for s in Status if s is not Status.PLAYING],
                    finished__isnull=False,
                ),
            ),
        ]

    def __str__(self) -> str:
        return f"{self.rules.name} game {str(self.public_id)[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("games:game", args=[self.public_id])

    @property
    def is_rated(self) -> bool:
        return self.status in _PLAYED_OUT and not (self.practice or self.assisted)

    @property
    def version(self) -> str:
        """Changes whenever there is something new for a watching maker to see."""
        return f"{len(self.board.turns)}.{self.status}.{int(self.practice)}"

    @cached_property
    def board(self) -> Board:
        """The game as the engine sees it. It holds the secret: show it through a presenter."""
        turns = tuple(guess.turn for guess in self.guesses.all())
        return Board(self.rules, from_keys(self.secret), turns, self.status == Status.GAVE_UP)


class Guess(models.Model):
    # The unique constraint below is the index on this key.
    game = models.ForeignKey(Game, on_delete=models.CASCADE, related_name="guesses", db_index=False)
    number = models.PositiveSmallIntegerField()
    code = models.CharField(max_length=LONGEST_CODE)
    black = models.PositiveSmallIntegerField()
    white = models.PositiveSmallIntegerField()
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        verbose_name_plural = "guesses"
        constraints = [models.UniqueConstraint(name="one_guess_a_round", fields=["game", "number"])]

    def __str__(self) -> str:
        return f"Guess {self.number}"

    @property
    def turn(self) -> Turn:
        return Turn(from_keys(self.code), Feedback(self.black, self.white))
