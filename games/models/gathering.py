from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy

from games.wording.errors import Conflict

from .counting import version_of
from .player import NAME_COLUMN, Player

if TYPE_CHECKING:
    from .challenge import Challenge

JOIN_CODE_LENGTH = 6
GATHERING_LASTS = timedelta(days=1)


def has_ended() -> Conflict:
    reason = gettext_lazy("The host has ended this gathering.")
    return Conflict(reason, code="gathering_ended", heading=gettext_lazy("This gathering is over"))


class Gathering(models.Model):
    """A class or a party: a run of challenges by one host, with one list of members."""

    join_code = models.CharField(max_length=JOIN_CODE_LENGTH, unique=True)
    join_until = models.DateTimeField()
    ended = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Gathering {self.pk}"

    @property
    def can_be_joined(self) -> bool:
        return not self.ended and timezone.now() < self.join_until

    @cached_property
    def current_round(self) -> "Challenge":
        return self.rounds.latest("number")

    @property
    def is_live(self) -> bool:
        """Whether its members' pages should follow it from round to round."""
        if self.ended:
            return False
        return self.can_be_joined or timezone.now() < self.current_round.created + GATHERING_LASTS

    @property
    def members_version(self) -> str:
        """Changes whenever someone joins, is removed or brought back, or gets another name."""
        players = "player__name", "player__user__username", "player__retired"
        members = self.members.order_by("pk").values_list("pk", "name", "removed", *players)
        return version_of(list(members))

    def has_removed(self, player: Player | None) -> bool:
        return self.members.filter(player=player, removed=True).exists()

    def refusal_of(self, player: Player | None) -> Conflict | None:
        """Why it has no further round for this player, if that is so."""
        if self.has_removed(player):
            reason = gettext_lazy("The host has removed you from this gathering.")
            return Conflict(reason, code="removed")
        return has_ended() if self.ended else None

    def admit(self, player: Player) -> "Challenge":
        """Return the round that the player should play, or raise Conflict. Lock it first."""
        if not self.members.filter(player=player, removed=False).exists():
            if refusal := self.refusal_of(player):
                raise refusal
            self.members.create(player=player)
        return self.current_round

    def end(self) -> None:
        """Lock it first."""
        self.current_round.reveal()
        self.ended = self.ended or timezone.now()
        self.save(update_fields=["ended"])


class Member(models.Model):
    # The unique constraint below is the index on this key.
    gathering = models.ForeignKey(Gathering, models.CASCADE, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.CASCADE, related_name="memberships")
    name = models.CharField(
        max_length=NAME_COLUMN, blank=True, help_text="From the host, for this gathering alone."
    )
    removed = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(name="joins_once", fields=["gathering", "player"])]

    def __str__(self) -> str:
        return self.name or str(self.player)
