"""Adds a game's review to its page in the admin."""

from contextlib import suppress
from typing import Any

from django.contrib import admin

from games.coach.presenters.accuracy import Accuracy
from games.coach.services.reviews import review_so_far
from games.play.admin import GameAdmin
from games.play.models import Game
from games.players.models import Player
from games.web.solving import SolverBusy

admin.site.unregister(Game)


@admin.register(Game)
class ReviewedGameAdmin(GameAdmin):
    def inspect(self, played: Game, admin: Player) -> dict[str, Any]:
        context = super().inspect(played, admin)
        if context["guesses"] and played.finished:
            with suppress(SolverBusy):
                review = review_so_far(played)
                context["reviewed"] = dict(enumerate(review, start=1))
                context["accuracy"] = Accuracy(review.accuracy, review.is_exact)
        return context
