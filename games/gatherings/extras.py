"""The ways to a gathering from a challenge and from the analysis board."""

from typing import Any

from django.template import Context

from games.engine.turns import write_turn
from games.gatherings.models import gathering_being_hosted
from games.web.page_extras import add_extra


def _position_for_the_wall(context: Context) -> dict[str, Any]:
    return {
        "hosted": gathering_being_hosted(context["request"].player),
        "written": [write_turn(turn) for turn in context["variation"].position],
    }


add_extra("challenge-buttons", "games/gatherings/extras.html#to-wall")
add_extra("analysis-more", "games/gatherings/extras.html#put-position", _position_for_the_wall)
