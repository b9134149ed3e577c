import uuid
from dataclasses import asdict
from typing import Self

from django.db import models
from django.urls import reverse
from django.utils import timezone

from games.models.columns import LONGEST_CODE, PositionColumns, RulesColumns
from games.players.models import Player
from games.puzzles.rating import Rating
from games.solver import HIGHEST_SOUND_COST, grade_of


class ExerciseQuerySet(models.QuerySet["Exercise"]):
    def open(self) -> Self:
        return self.filter(state=Exercise.State.OPEN)

    def mistakes(self) -> Self:
        """Without the second tries at a guess that was sound."""
        return self.filter(is_puzzle=False, cost__gt=HIGHEST_SOUND_COST)

    def from_the_ladder(self) -> Self:
        return self.exclude(source="")

    def rated(self) -> Self:
        """The puzzles that made the rating what it is, the latest first."""
        return self.exclude(points=None).order_by("-counted", "-pk")

    def like(self, exercise: "Exercise") -> Self:
        """The exercises that ask the same. A player needs only one of them."""
        same = self.filter(is_puzzle=exercise.is_puzzle, **asdict(exercise.rules))
        if exercise.is_puzzle:
            return same.filter(position=exercise.position, source=exercise.source)
        same = same.open().filter(original=exercise.original)
        return same.filter(cost=exercise.cost) if exercise.is_slight else same.mistakes()

    def due(self) -> Self:
        """The mistakes that wait to be tried, the newest first."""
        return self.mistakes().open().filter(due__lte=timezone.now()).order_by("-due", "pk")


class Exercise(PositionColumns):
    """A puzzle or a mistake, as it is put to one player. A missed mistake comes back as another."""

    class State(models.TextChoices):
        OPEN = "open"
        SOLVED = "solved"
        MISSED = "missed"

    public_id = models.UUIDField(default=uuid.uuid4, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="exercises", db_index=False)
    is_puzzle = models.BooleanField(help_text="Otherwise it is one of the player’s own mistakes.")
    original = models.TextField(blank=True, help_text="A mistake’s rows, as they were played.")
    cost = models.FloatField(default=0, help_text="What the mistake cost in its game.")
    state = models.CharField(max_length=6, choices=State, default=State.OPEN)
    answer = models.CharField(
        max_length=LONGEST_CODE,
        blank=True,
        help_text="The latest guess, or the code of a puzzle whose answer was asked for.",
    )
    wrong_answers = models.PositiveIntegerField(default=0)
    level = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="A puzzle’s hardest step, if one code fits."
    )
    ideas = models.TextField(
        blank=True, db_default="", help_text="Those that a puzzle uses, with spaces between them."
    )
    steps_shown = models.PositiveSmallIntegerField(
        default=0, db_default=0, help_text="How many lines of its help were asked for."
    )
    due = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)
    # The columns below are for a puzzle from the ladder.
    source = models.TextField(blank=True, db_default="", help_text="Its key in the bank.")
    difficulty = models.PositiveSmallIntegerField(null=True, blank=True)
    topic = models.CharField(
        max_length=16, blank=True, db_default="", help_text="The idea that the player asked for."
    )
    idea = models.CharField(
        max_length=16,
        blank=True,
        db_default="",
        help_text="The idea that its first wrong answer overlooked, or else its hardest.",
    )
    counted = models.DateTimeField(null=True, blank=True)
    change = models.SmallIntegerField(
        null=True, blank=True, help_text="What it did to the rating, once it has counted."
    )
    points = models.PositiveIntegerField(
        null=True, blank=True, help_text="The rating after it, unless the account had met it too."
    )

    objects = ExerciseQuerySet.as_manager()

    class Meta:
        indexes = [models.Index(name="exercise_by_player", fields=["player", "is_puzzle", "state"])]
        constraints = RulesColumns.Meta.constraints

    def __str__(self) -> str:
        return f"Exercise {str(self.public_id)[:8]}"

    def get_absolute_url(self) -> str:
        return reverse("games:exercise", args=[self.public_id])

    @property
    def is_open(self) -> bool:
        return self.state == self.State.OPEN

    @property
    def is_decided(self) -> bool:
        return bool(self.wrong_answers or self.steps_shown) or not self.is_open

    @property
    def is_clean(self) -> bool:
        return self.state == self.State.SOLVED and not (self.wrong_answers or self.steps_shown)

    @property
    def is_slight(self) -> bool:
        """Whether the mistake is too small to come back. The player asked to try it again."""
        return grade_of(self.cost).is_sound


class PuzzleRating(models.Model):
    """A player's Rating. Only they see it."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    points = models.PositiveIntegerField()
    misses = models.PositiveIntegerField()
    run = models.PositiveIntegerField()
    best_run = models.PositiveIntegerField()

    def __str__(self) -> str:
        return str(self.points)


def rating_of(player: Player) -> Rating:
    stored = PuzzleRating.objects.filter(player=player.pk).values_list(*Rating._fields).first()
    return Rating(*stored or ())
