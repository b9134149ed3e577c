from django.http import HttpRequest
from ninja.security import HttpBearer

from games.players.models import Player
from games.players.tokens import token_holder


class PlayerRequest(HttpRequest):
    """A request that PlayerToken has let in."""

    auth: Player


class PlayerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Player | None:
        return token_holder(token.strip())
