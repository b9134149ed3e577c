"""What the record adds to the end of a game."""

from typing import Any

from django.template import Context

from accounts.records import figures_after_a_game
from games.play.models import Game
from games.play.presenters import GameView
from games.web.page_extras import add_extra

# A guest is offered an account only after these numbers of games.
_MILESTONES = {3, 10, 30, 100}


def _figures(context: Context) -> dict[str, Any]:
    game: GameView = context["game"]
    if game.is_maker or game.practice or game.occasion.keeps_score:
        return {"figures": []}
    is_daily = game.occasion.day is not None
    return {"figures": figures_after_a_game(context["request"].player, is_daily=is_daily)}


def _is_milestone(context: Context) -> dict[str, Any]:
    game, request = context["game"], context["request"]
    if game.is_maker or game.practice or request.user.is_authenticated or request.player.has_card:
        return {"is_milestone": False}
    return {"is_milestone": Game.objects.broken_by(request.player).counted().count() in _MILESTONES}


add_extra("game-figures", "accounts/extras.html#figures", _figures)
add_extra("after-game", "accounts/extras.html#sign-up", _is_milestone)
