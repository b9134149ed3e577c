from http import HTTPStatus
from typing import cast

from django.http import HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.functional import SimpleLazyObject
from django.utils.translation import gettext_lazy

from games.players.models import Player
from games.players.visitors import NOBODY, Request, find_player
from games.web.network import takes_passwords
from games.web.refusals import Refusal, refuse

_WITHOUT_PASSWORD = {"accounts:record", "accounts:export", "accounts:logout"}


class AttachPlayer(MiddlewareMixin):
    def process_request(self, request: Request) -> None:
        request.player = cast(Player, SimpleLazyObject(lambda: find_player(request) or NOBODY))


class KeepPasswordsOffTheNetwork(MiddlewareMixin):
    """On a classroom's network, no page asks for a password or shows a token."""

    def process_view(self, request: Request, *view: object) -> HttpResponse | None:
        route = request.resolver_match
        if not route or route.app_name not in {"accounts", "admin"}:
            return None
        if route.view_name in _WITHOUT_PASSWORD or takes_passwords(request):
            return None
        reason = gettext_lazy(
            "This connection is not encrypted, so others on the network could read a password. "
            "You can play here as a guest. Accounts open on the computer that runs the site, "
            "at 127.0.0.1."
        )
        heading = gettext_lazy("No passwords on this network")
        return refuse(request, Refusal(HTTPStatus.FORBIDDEN, reason, "in_clear", heading=heading))
