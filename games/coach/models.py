from uuid import UUID

from django.db import models
from django.db.models import Q, QuerySet

from games.models.kinds import Kind
from games.play.models import Game, GameQuerySet
from games.solver import FIGURES_VERSION, Fault, accuracy_of


class StoredReview(models.Model):
    """The figures of a finished game's review. Deleting them loses nothing."""

    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="review")
    version = models.PositiveSmallIntegerField(help_text="Of the solver’s figures.")
    par = models.FloatField()
    is_exact = models.BooleanField()
    # What the guesses cost, a column for each Fault.
    opening = models.FloatField()
    missed_code = models.FloatField()
    ruled_out = models.FloatField()
    weak_split = models.FloatField()
    computer = models.PositiveSmallIntegerField(
        null=True,
        help_text="The solver’s guesses on the same code, or 0 if it runs out of rows. "
        "A review from before 1.2 has none, and gets them when it is next asked for.",
    )

    def __str__(self) -> str:
        return f"{self.accuracy:.1f}% accuracy"

    @property
    def is_current(self) -> bool:
        return self.version == FIGURES_VERSION

    @property
    def costs(self) -> dict[Fault, float]:
        return {fault: getattr(self, fault) for fault in Fault}

    @property
    def cost(self) -> float:
        return sum(self.costs.values())

    @property
    def accuracy(self) -> float:
        return accuracy_of(self.par, self.cost)


class ShownHint(models.Model):
    """What a hint was asked about. The same question gives the same steps, which reopens it."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="hints")
    rows = models.PositiveSmallIntegerField(help_text="How many had been played.")
    told = models.TextField(blank=True, help_text="The facts from earlier hints and from notes.")

    class Meta:
        ordering = ["pk"]

    def __str__(self) -> str:
        return f"Hint after row {self.rows}"


def stored_review_of(game: Game) -> StoredReview | None:
    """None until the game is over, and has been reviewed by today's solver."""
    stored = getattr(game, "review", None) if game.finished else None
    return stored if stored and stored.is_current else None


def unreviewed_ids(games: GameQuerySet) -> "QuerySet[Game, UUID]":
    """Of the games that have no whole review by today's solver, the latest first."""
    is_whole = Q(review__version=FIGURES_VERSION) & Q(review__computer__gte=0)
    unreviewed = games.exclude(is_whole).exclude(kind=Kind.GUIDED)
    return unreviewed.order_by("-finished", "-pk").values_list("public_id", flat=True)
