from datetime import timedelta
from functools import cached_property
from typing import TYPE_CHECKING

from django.db import models
from django.db.models.functions import Now
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from games.engine import Rules
from games.wording.errors import Conflict

from .counting import version_of
from .namesakes import free_number, numbered
from .player import NAME_COLUMN, Player

if TYPE_CHECKING:
    from .challenge import Challenge

JOIN_CODE_LENGTH = 6
GATHERING_LASTS = timedelta(days=1)
_LONGEST_USERNAME = 150


def has_ended() -> Conflict:
    reason = gettext_lazy("The host has ended this gathering.")
    return Conflict(reason, code="gathering_ended", heading=gettext_lazy("This gathering is over"))


class Gathering(models.Model):
    """A class or a party: a run of challenges by one host, with one list of members."""

    name = models.CharField(max_length=NAME_COLUMN, blank=True, default="", db_default="")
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

    @cached_property
    def rules(self) -> Rules:
        """Those of its games. A puzzle round may have others."""
        return self.rounds.earliest("number").rules

    @property
    def is_live(self) -> bool:
        """Whether its members' pages should follow it from round to round."""
        if self.ended:
            return False
        return self.can_be_joined or timezone.now() < self.current_round.created + GATHERING_LASTS

    @property
    def members_version(self) -> str:
        """Changes whenever someone joins, is removed or brought back, or gets another name."""
        columns = "pk", "name", "own_name", "namesake", "removed", "joined_to", "player__user"
        return version_of(list(self.members.order_by("pk").values_list(*columns)))

    def has_removed(self, player: Player | None) -> bool:
        return self.members.filter(player=player, removed=True).exists()

    def refusal_of(self, player: Player | None) -> Conflict | None:
        """Why it has no further round for this player, if that is so."""
        member = self.members.filter(player=player).first()
        if member:
            return member.refusal
        return has_ended() if self.ended else None

    def admit(self, player: Player) -> "Challenge":
        """Return the round that the player should play, or raise Conflict. Lock it first."""
        member = self.members.filter(player=player, removed=False).first()
        if not member and (refusal := self.refusal_of(player)):
            raise refusal
        # After the lobby, only the host changes a name.
        if not member or self.current_round.is_lobby:
            member = member or Member(gathering=self, player=player)
            name = player.user.get_username() if player.user else player.name
            if not member.pk or name != member.own_name:
                member.own_name = name
                member.save_with_distinct_name()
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
    own_name = models.CharField(
        max_length=_LONGEST_USERNAME,
        blank=True,
        default="",
        db_default="",
        help_text="The player’s name as it was when they joined.",
    )
    namesake = models.PositiveIntegerField(
        default=1, db_default=1, help_text="From 2, it follows a name that was already taken."
    )
    removed = models.BooleanField(default=False)
    joined_to = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="former_seats",
        help_text="The same person’s later seat, for which the results of this one count.",
    )
    joined = models.DateTimeField(default=timezone.now, db_default=Now())

    class Meta:
        constraints = [models.UniqueConstraint(name="joins_once", fields=["gathering", "player"])]

    def __str__(self) -> str:
        """The one name that the member has everywhere in the gathering."""
        name = self.name or self.own_name
        if not name and self.player.retired:
            return str(self.player)
        if not name:
            return gettext("Guest %(name)s") % {"name": self.pk}
        return numbered(name, self.namesake)

    @property
    def refusal(self) -> Conflict | None:
        """Why the gathering has no further round for them, if that is so."""
        if self.joined_to_id:
            reason = gettext_lazy("The host has moved your seat to another device.")
        elif self.removed:
            reason = gettext_lazy("The host has removed you from this gathering.")
        else:
            return has_ended() if self.gathering.ended else None
        return Conflict(reason, code="removed")

    @property
    def version(self) -> str:
        """Changes whenever their own pages must say something else of their seat."""
        seat = self.name, self.own_name, self.namesake, self.removed
        return version_of([seat, self.gathering.ended])

    def save_with_distinct_name(self) -> None:
        """Nobody else's name changes. Lock the gathering first."""
        others = self.gathering.members.exclude(pk=self.pk).filter(joined_to=None)
        taken = {str(other).casefold() for other in others if other.name or other.own_name}
        self.namesake = free_number(self.name or self.own_name, taken)
        self.save()
