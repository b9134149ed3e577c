from datetime import timedelta

from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from .columns import LINK_LENGTH, LONGEST_CODE, RulesColumns, new_link_token
from .counting import version_of
from .gathering import Gathering
from .player import Player

DAILIES_STAY_OPEN = timedelta(days=365)


class Challenge(RulesColumns):
    """One code for any number of breakers: a person's, or the daily puzzle."""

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
            self.save(update_fields=["revealed"])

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
