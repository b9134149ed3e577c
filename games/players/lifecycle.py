"""What happens to a feature's rows at a log-in, a deletion, pruning and an export.

Each feature whose models point to Player has a `lifecycle` module, which registers a subclass.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from django.db.models import Model, QuerySet

from games.players.models import Forwarding, Player, Token
from games.players.tokens import revoke_token


class Stakes(NamedTuple):
    """Who has a stake in a model's rows. A row is deleted once none of them can return.

    A row also stays for as long as another row points to it with PROTECT.
    """

    model: type[Model]
    players: tuple[str, ...]
    """Lookups that lead from a row to a Player."""


Describe = Callable[[Any], dict[str, Any]]


class Section(NamedTuple):
    """A list in a player's export. Sections with the same key are joined."""

    key: str
    rows: QuerySet[Any]
    describe: Describe


class Lifecycle:
    stakes: ClassVar[Sequence[Stakes]] = ()

    def lock(self, player: Player) -> None:
        """Before a log-in or a deletion, hold off others who could give the player a new row."""

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        """Give the guest's rows to the account's player. Return what to tell them about it."""
        return ()

    def retire(self, player: Player) -> None:
        """The account is being deleted. Leave nobody waiting for it."""

    def export(self, player: Player) -> Iterable[Section]:
        return ()

    def more_fields(self, player: Player) -> Mapping[str, Describe]:
        """By a section's key: what this feature adds to each row of another's section."""
        return {}


_LIFECYCLES: list[Lifecycle] = []


def register(lifecycle: type[Lifecycle]) -> type[Lifecycle]:
    _LIFECYCLES.append(lifecycle())
    return lifecycle


def lifecycles() -> list[Lifecycle]:
    """The last feature comes first. That is the order of their locks, too."""
    return _LIFECYCLES[::-1]


@register
class _Players(Lifecycle):
    stakes = [Stakes(Token, ("player",)), Stakes(Forwarding, ("player",))]

    def retire(self, player: Player) -> None:
        revoke_token(player=player)
