"""What follows from a new password."""

from axes import utils as axes

from games.players.models import Player
from games.players.tokens import revoke_token

from .models import User


class AfterPasswordChange:
    """Listed as a validator only because Django tells validators of every new password."""

    def validate(self, password: str, user: User | None = None) -> None:
        """Any password will do."""

    def get_help_text(self) -> str:
        return "A new password ends the account’s API token."

    def password_changed(self, password: str, user: User) -> None:
        """Whoever had the old password may have made a token, or run up a lock-out."""
        if player := Player.objects.filter(user=user).first():
            revoke_token(player=player)
        axes.reset(username=user.folded_name)
