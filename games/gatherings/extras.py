"""The ways to a gathering from other pages."""

from typing import Any

from django.template import Context

from games.engine.turns import write_turn
from games.gatherings.models import gathering_being_hosted, gathering_to_follow
from games.web.page_extras import add_extra


def _position_for_the_wall(context: Context) -> dict[str, Any]:
    return {
        "hosted": gathering_being_hosted(context["request"].player),
        "written": [write_turn(turn) for turn in context["variation"].position],
    }


def _banner(context: Context) -> dict[str, Any]:
    """A page that follows its gathering by itself needs no way back, and no second poll."""
    player = context["request"].player
    is_following = context.get("is_following") or getattr(context.get("occasion"), "is_led", False)
    is_pupil = player.has_card or bool(player.user_id and player.enrollments.exists())
    if is_following:
        return {"shows_name": is_pupil or not player.user_id, "followed": None, "watches": False}
    followed = gathering_to_follow(player)
    is_seated = followed and followed.members.filter(player=player).exists()
    return {
        "shows_name": is_pupil or bool(followed and not player.user_id),
        "followed": followed,
        "stage": followed.stage if followed and is_seated else "",
        "watches": is_pupil or bool(followed),
    }


add_extra("banner", "games/gatherings/extras.html#banner", _banner)
add_extra("challenge-buttons", "games/gatherings/extras.html#to-wall")
add_extra("analysis-more", "games/gatherings/extras.html#put-position", _position_for_the_wall)
