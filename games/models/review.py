from django.db import models

from games.solver import FIGURES_VERSION, Fault, accuracy_of

from .game import Game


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
