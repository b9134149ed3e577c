"""The ways to an exercise from the coach's pages."""

from typing import Any

from django.template import Context

from games.web.page_extras import add_extra
from games.web.positions import address_of


def _address_as_a_puzzle(context: Context) -> dict[str, Any]:
    variation = context["variation"]
    return {"address": address_of("games:shared_puzzle", variation.rules, variation.position)}


add_extra("review-takeaway", "games/puzzles/extras.html#retry")
add_extra("share-position", "games/puzzles/extras.html#share", _address_as_a_puzzle)
