from datetime import date, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.engine import Status, Turn

from .columns import LINK_LENGTH, LONGEST_CODE, RulesColumns, new_link_token, stored_turns
from .counting import version_of
from .gathering import Gathering
from .player import Player

DAILIES_STAY_OPEN = timedelta(days=365)
LOBBY = 0
"""The number of the round in which people gather."""


def oldest_open_day() -> date:
    """The earliest date whose daily can still be played, in the last time zone on Earth."""
    return (timezone.now() - timedelta(hours=12)).date() - DAILIES_STAY_OPEN


class Challenge(RulesColumns):
    """One code for any number of breakers: a person's, or the daily puzzle.

    In a gathering it is a round. Two kinds of round have no games: the lobby, and a puzzle.
    """

    token = models.CharField(max_length=LINK_LENGTH, unique=True, default=new_link_token)
    maker = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="challenges"
    )
    day = models.DateField(null=True, blank=True, unique=True)
    secret = models.CharField(max_length=LONGEST_CODE)
    source = models.OneToOneField(
        "Game",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The maker’s own game on this code, whose result is the one to beat.",
    )
    is_drawn = models.BooleanField(
        default=False,
        db_default=False,
        help_text="The site drew the code. Its maker only hosts, and holds no seat in its games.",
    )
    gathering = models.ForeignKey(
        Gathering, models.PROTECT, null=True, blank=True, related_name="rounds", db_index=False
    )
    number = models.PositiveIntegerField("round", default=1, db_default=1)
    position = models.TextField(
        blank=True,
        default="",
        db_default="",
        help_text="A puzzle round’s rows, which its code fits.",
    )
    step_shown = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="The step of a puzzle’s solution that is on the wall."
    )
    answer_shown = models.CharField(
        max_length=LONGEST_CODE,
        blank=True,
        default="",
        db_default="",
        help_text="The wrong answer that is on the wall instead.",
    )
    revealed = models.DateTimeField(null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            *RulesColumns.Meta.constraints,
            models.UniqueConstraint(name="one_challenge_a_round", fields=["gathering", "number"]),
            models.CheckConstraint(
                name="challenge_has_maker_or_day",
                condition=Q(maker__isnull=True, day__isnull=False)
                | Q(maker__isnull=False, day__isnull=True),
            ),
        ]

    def __str__(self) -> str:
        return f"Daily {self.day}" if self.day else f"Challenge {self.token}"

    def get_absolute_url(self) -> str:
        if self.day:
            return reverse("games:daily_result", args=[self.day])
        return reverse("games:challenge", args=[self.token])

    def reveal(self) -> None:
        """Close the round. Its running games go on as practice. Lock the challenge first."""
        if not self.revealed:
            # This first, since it waits for guesses under way. So all that count are the earlier.
            self.games.playing().update(practice=True)
            self.revealed = timezone.now()
            # A host who plays along is about to be shown the code.
            for own in self.games.playing().filter(breaker=self.maker_id):
                own.status, own.finished = Status.GAVE_UP, self.revealed
                own.length = own.guesses.count()
                own.save(update_fields=["status", "finished", "length"])
            self.save(update_fields=["revealed"])

    @property
    def is_open(self) -> bool:
        """Whether a game that starts on its code now would count."""
        return self.day >= oldest_open_day() if self.day else not self.revealed

    @property
    def is_lobby(self) -> bool:
        return self.number == LOBBY

    @property
    def is_puzzle(self) -> bool:
        return bool(self.position)

    @property
    def has_games(self) -> bool:
        return not (self.is_lobby or self.is_puzzle)

    @property
    def turns(self) -> tuple[Turn, ...]:
        return stored_turns(self.position)

    @property
    def known_to(self) -> int | None:
        """The id of the player who may know the code without breaking it."""
        return None if self.is_sealed else self.maker_id

    @property
    def is_sealed(self) -> bool:
        """Whether even its maker may not know the code."""
        return self.is_drawn and not self.revealed

    @property
    def version(self) -> str:
        """Changes whenever there is something new on its list of attempts or results."""
        members = self.gathering and (self.gathering.members_version, self.gathering.ended)
        return version_of([self.games.progress(), self.revealed, members])
