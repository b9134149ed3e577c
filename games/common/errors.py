from django.utils.translation import gettext_lazy

from games.wording.errors import Conflict


def account_deleted() -> Conflict:
    return Conflict(gettext_lazy("This account has just been deleted."), code="account_deleted")


def game_over() -> Conflict:
    return Conflict(gettext_lazy("This game is already over."), code="game_over")
