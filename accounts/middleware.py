from functools import partial
from typing import Any

from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject

from games.models import NOBODY
from games.visitors import find_player

from .records import summary_of


class AttachPlayer(MiddlewareMixin):
    def process_request(self, request: Any) -> None:
        """Make it a `games.visitors.Request`."""
        request.player = SimpleLazyObject(lambda: find_player(request) or NOBODY)
        request.summarize_record = partial(summary_of, request.player)
