from collections.abc import Mapping
from typing import Any

from django.urls import reverse

from games.coach.models import stored_review_of
from games.play.models import Game
from games.players.lifecycle import Describe, Lifecycle, register
from games.players.models import Player


@register
class _SharedGames(Lifecycle):
    def retire(self, player: Player) -> None:
        player.games_as_breaker.exclude(share_token=None).update(share_token=None)

    def more_fields(self, player: Player) -> Mapping[str, Describe]:
        return {"games": _describe}


def _describe(game: Game) -> dict[str, Any]:
    review, token = stored_review_of(game), game.share_token
    return {
        "accuracy": review.accuracy if review else None,
        "shared_at": reverse("games:shared_game", args=[token]) if token else None,
    }
