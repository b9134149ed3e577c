"""The links to a lesson from other pages."""

from typing import Any

from django.template import Context

from games.lessons.path import lesson_on
from games.play.presenters import GameView
from games.web.page_extras import add_extra


def _lesson_on_topic(context: Context) -> dict[str, Any]:
    """The topic is an idea, a technique, or a fault."""
    return {"lesson": lesson_on(context["topic"])}


def _could_use_a_lesson(context: Context) -> dict[str, Any]:
    """A pupil stays with their teacher, and a guided game needs none of the techniques."""
    game: GameView = context["game"]
    is_loss = bool(game.turns) and not (game.is_maker or game.is_victory)
    return {"is_wanted": is_loss and not (game.occasion.is_led or game.kind.traits.is_guided)}


add_extra("more-on-topic", "games/lessons/extras.html#topic", _lesson_on_topic)
add_extra("hint-lesson", "games/lessons/extras.html#beside-a-hint", _lesson_on_topic)
add_extra("after-game", "games/lessons/extras.html#after-game", _could_use_a_lesson)
add_extra("after-the-rules", "games/lessons/extras.html#learn")
