from games.engine import PlayerError


class Conflict(PlayerError):
    """The action does not fit how things now stand."""


def account_deleted() -> Conflict:
    return Conflict("This account has just been deleted.", code="account_deleted")


def game_over() -> Conflict:
    return Conflict("This game is already over.", code="game_over")
