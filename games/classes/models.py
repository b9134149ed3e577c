from django.db import models
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone

from games.challenges.models import Challenge
from games.models.columns import (
    LINK_LENGTH,
    LONGEST_CODE,
    PositionColumns,
    RulesColumns,
    new_link_token,
)
from games.players.models import Player
from games.web.names import NAME_COLUMN

CARD_LENGTH = 9
MOST_PUPILS = 300
# A register has longer names than people choose for themselves.
LONGEST_PUPILS_NAME = 60


class SchoolClass(models.Model):
    token = models.CharField(max_length=LINK_LENGTH, unique=True, default=new_link_token)
    link_token = models.CharField(
        max_length=LINK_LENGTH,
        unique=True,
        default=new_link_token,
        help_text="Anyone with an account who has it may join.",
    )
    host = models.ForeignKey(Player, models.PROTECT, related_name="classes")
    name = models.CharField(max_length=NAME_COLUMN)
    has_daily_table = models.BooleanField(default=False)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name, verbose_name_plural = "class", "classes"

    def __str__(self) -> str:
        return self.name

    def get_absolute_url(self) -> str:
        return reverse("games:class", args=[self.token])


class Pupil(models.Model):
    """Someone in a class. A pupil with a card has a Player of their own, which goes with them."""

    # The unique constraint below is the index on this key.
    school_class = models.ForeignKey(
        SchoolClass, models.CASCADE, related_name="pupils", db_index=False
    )
    player = models.ForeignKey(Player, models.CASCADE, related_name="enrollments")
    name = models.CharField(max_length=150)
    card = models.CharField(
        max_length=CARD_LENGTH,
        null=True,
        blank=True,
        unique=True,
        help_text="None for a pupil who joined with an account.",
    )
    has_signed_in = models.BooleanField(default=False)
    joined = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        constraints = [
            models.UniqueConstraint(name="in_a_class_once", fields=["school_class", "player"])
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def printed_card(self) -> str:
        """In groups of three, which a small child can carry from the card to the keys."""
        card = self.card or ""
        return " ".join(card[start : start + 3] for start in range(0, len(card), 3))


class Work(RulesColumns):
    """What a host has set: any of some lessons, some puzzles and a code.

    Its rules are those of its code, and of the puzzles of a level that it offers.
    """

    school_class = models.ForeignKey(SchoolClass, models.CASCADE, related_name="work")
    lessons = models.TextField(blank=True, help_text="Their names, with spaces between them.")
    puzzles = models.PositiveSmallIntegerField(default=0)
    level = models.PositiveSmallIntegerField(default=0, help_text="The least that counts.")
    idea = models.CharField(max_length=16, blank=True, help_text="One that each puzzle must use.")
    challenge = models.OneToOneField(
        Challenge, models.PROTECT, null=True, blank=True, related_name="+"
    )
    due = models.DateField(null=True, blank=True)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["pk"]
        verbose_name_plural = "work"
        constraints = RulesColumns.Meta.constraints

    def __str__(self) -> str:
        return f"Work {self.pk}"

    @property
    def counts_puzzle(self) -> Q:
        """Which solved puzzles count toward it."""
        return Q(ended__gte=self.created, level__gte=self.level, ideas__contains=self.idea)


class Miss(PositionColumns):
    """A task or a puzzle that a pupil got wrong."""

    pupil = models.ForeignKey(Pupil, models.CASCADE, related_name="misses")
    lesson = models.CharField(max_length=20, help_text="A puzzle’s is that of its idea.")
    task = models.PositiveSmallIntegerField(default=0, help_text="Its number, or 0 for a puzzle.")
    seed = models.PositiveSmallIntegerField(default=0)
    choice = models.PositiveSmallIntegerField(null=True, blank=True)
    code = models.CharField(
        max_length=LONGEST_CODE, blank=True, help_text="The row that was built."
    )
    is_mended = models.BooleanField(
        default=False, help_text="Whether a right answer on the same idea has followed."
    )
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        verbose_name_plural = "misses"
        constraints = RulesColumns.Meta.constraints

    def __str__(self) -> str:
        return f"Miss {self.pk}"
