from typing import cast

from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject

from games.models import NOBODY, Player
from games.visitors import Request, find_player

from .records import summary_of


class AttachPlayer(MiddlewareMixin):
    def process_request(self, request: Request) -> None:
        request.player = cast(Player, SimpleLazyObject(lambda: find_player(request) or NOBODY))
        request.summarize_record = lambda *, by_day=False: summary_of(request.player, by_day=by_day)
