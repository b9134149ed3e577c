"""Tokens for the API."""

import hashlib
import secrets

from django.db.models import Q
from django.utils import timezone

from games.players.models import Player, Token


def issue_token(*, player: Player) -> str:
    """Return a new token for the player, in place of any that they had."""
    token = f"mm_{secrets.token_urlsafe(32)}"
    values = {"hash": _hash(token), "created": timezone.now()}
    Token.objects.update_or_create(player=player, defaults=values)
    return token


def revoke_token(*, player: Player) -> None:
    Token.objects.filter(player=player).delete()


def token_holder(token: str) -> Player | None:
    allowed = Player.objects.filter(Q(user=None) | Q(user__is_active=True))
    return allowed.filter(token__hash=_hash(token)).first()


def _hash(token: str) -> str:
    # A token has 256 random bits, so unlike a password it needs no salt or slow hash.
    return hashlib.sha256(token.encode(errors="replace")).hexdigest()
