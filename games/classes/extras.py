"""A pupil's card and work, on other features' pages."""

from typing import Any

from django.template import Context

from games.classes.presenters.work import Progress, own_work
from games.web.page_extras import add_extra


def _own_work(context: Context) -> list[Progress]:
    """A puzzle's page asks for the work in two places, so it is kept on the request."""
    request = context["request"]
    if not hasattr(request, "own_work"):
        request.own_work = own_work(request.player)
    work: list[Progress] = request.own_work
    return work


def _work_to_do(context: Context) -> dict[str, Any]:
    return {"own_work": [each for each in _own_work(context) if not each.is_done]}


def _work_with_puzzles_left(context: Context) -> dict[str, Any]:
    work = _own_work(context)
    return {"work": next((each.view.work for each in work if each.has_puzzles_left), None)}


def _today(context: Context) -> dict[str, Any]:
    player = context["request"].player
    pupils = player.enrollments.select_related("school_class") if player.has_host else []
    return _work_to_do(context) | {"own_classes": [pupil.school_class for pupil in pupils]}


add_extra("banner", "games/classes/extras.html#card-gone")
add_extra("today", "games/classes/extras.html#today", _today)
add_extra("next-puzzle", "games/classes/extras.html#next-puzzle", _work_with_puzzles_left)
add_extra("after-puzzle", "games/classes/extras.html#work", _work_to_do)
