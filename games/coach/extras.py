"""What the coach adds to a board: hints while it runs, and then its accuracy and its review."""

from typing import Any

from django.template import Context

from games.coach.presenters.result import Result
from games.play.presenters import fetch_with_games
from games.web.page_extras import add_extra


def _result(context: Context) -> dict[str, Any]:
    return {"result": context["game"].present_with(Result)}


def _result_to_share(context: Context) -> dict[str, Any]:
    return {"share": context["game"].present_with(Result).text(context["request"])}


fetch_with_games("review")
add_extra("game-actions", "games/coach/hint.html#form")
add_extra("game-figures", "games/coach/ending.html#accuracy", _result)
add_extra("game-remarks", "games/coach/ending.html#versus", _result)
add_extra("after-game", "games/coach/ending.html#review-and-share", _result_to_share)
