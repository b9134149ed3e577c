from datetime import date, timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.models.columns import LINK_LENGTH, LONGEST_CODE, RulesColumns, new_link_token
from games.play.models import Game
from games.players.models import Player

DAILIES_STAY_OPEN = timedelta(days=365)


def oldest_open_day() -> date:
    """The earliest date whose daily can still be played, in the last time zone on Earth."""
    return (timezone.now() - timedelta(hours=12)).date() - DAILIES_STAY_OPEN


class Challenge(RulesColumns):
    """One code for any number of breakers: a person's, or a day's. A game on it is a *go*."""

    token = models.CharField(max_length=LINK_LENGTH, unique=True, default=new_link_token)
    maker = models.ForeignKey(
        Player, models.PROTECT, null=True, blank=True, related_name="challenges"
    )
    day = models.DateField(null=True, blank=True, unique=True)
    secret = models.CharField(max_length=LONGEST_CODE)
    source = models.OneToOneField(
        Game,
        models.PROTECT,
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
    is_hosted = models.BooleanField(
        default=False,
        db_default=False,
        help_text="Its maker decides who plays it, so its link alone starts no game.",
    )
    revealed = models.DateTimeField(null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [
            *RulesColumns.Meta.constraints,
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

    @property
    def is_open(self) -> bool:
        """Whether a game that starts on its code now would count."""
        return self.day >= oldest_open_day() if self.day else not self.revealed

    @property
    def is_sealed(self) -> bool:
        """Whether even its maker may not know the code."""
        return self.is_drawn and not self.revealed

    @property
    def known_to(self) -> int | None:
        """The id of the player who may know the code without breaking it."""
        return None if self.is_sealed else self.maker_id
