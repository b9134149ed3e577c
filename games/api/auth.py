from django.http import HttpRequest
from ninja.security import HttpBearer

from games import services
from games.models import Player


class PlayerRequest(HttpRequest):
    """A request that PlayerToken has let in."""

    auth: Player


class PlayerToken(HttpBearer):
    def authenticate(self, request: HttpRequest, token: str) -> Player | None:
        return services.token_holder(token.strip())
