"""A pupil's work, on other features' pages."""

from typing import Any

from django.template import Context

from games.classes.presenters.work import own_work
from games.web.page_extras import add_extra


def _work_to_do(context: Context) -> dict[str, Any]:
    player = context["request"].player
    return {
        "own_work": [each for each in own_work(player) if not each.is_done],
        "daily_tables": player.has_host
        and player.enrollments.filter(school_class__has_daily_table=True),
    }


add_extra("front-page", "games/classes/extras.html#to-do", _work_to_do)
add_extra("after-puzzle", "games/classes/extras.html#work", _work_to_do)
