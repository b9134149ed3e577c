from datetime import datetime, timedelta
from functools import cached_property

from django.db import models
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.db.models.functions import Now
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from games.challenges.models import Challenge
from games.models.columns import (
    LINK_LENGTH,
    LONGEST_CODE,
    PositionColumns,
    RulesColumns,
    new_link_token,
)
from games.players.models import Player
from games.web.counting import version_of
from games.web.names import NAME_COLUMN, numbered
from games.web.wording.errors import Conflict, Link

JOIN_CODE_LENGTH = 6
GATHERING_LASTS = timedelta(days=1)
# A host may forget to end a gathering, and then nobody should be led there in the evening.
_LEADS_FOR = timedelta(minutes=90)
_LONGEST_USERNAME = 150


def has_ended() -> Conflict:
    reason = gettext_lazy("The host has ended this gathering.")
    return Conflict(reason, code="gathering_ended", heading=gettext_lazy("This gathering is over"))


class Gathering(RulesColumns):
    """People who play together now, round after round. Until the first round it is a *lobby*.

    Its rules are those of its games. A puzzle round may have others.
    """

    token = models.CharField(
        max_length=LINK_LENGTH,
        unique=True,
        default=new_link_token,
        help_text="Its lobby’s, or that of the challenge which became its first round.",
    )
    host = models.ForeignKey(Player, models.PROTECT, related_name="gatherings")
    name = models.CharField(max_length=NAME_COLUMN, blank=True, default="", db_default="")
    school_class = models.ForeignKey(
        "SchoolClass",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="gatherings",
        help_text="If it has one, its pupils are led here, and nobody else can join.",
    )
    join_code = models.CharField(max_length=JOIN_CODE_LENGTH, unique=True)
    join_until = models.DateTimeField()
    created = models.DateTimeField(default=timezone.now)
    ended = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return f"Gathering {self.pk}"

    def get_absolute_url(self) -> str:
        return reverse("games:challenge", args=[self.token])

    @cached_property
    def current_round(self) -> "Round | None":
        return self.round_set.select_related("challenge").order_by("number").last()

    @property
    def current_number(self) -> int:
        return self.current_round.number if self.current_round else 0

    @property
    def stage(self) -> str:
        """Changes with each round."""
        return f"{self.pk}.{self.current_number}"

    @property
    def current_token(self) -> str:
        return (self.current_round or self).token

    @property
    def current_challenge(self) -> Challenge | None:
        return self.current_round.challenge if self.current_round else None

    @property
    def current_puzzle(self) -> "Round | None":
        return None if self.current_challenge else self.current_round

    @property
    def revealed(self) -> datetime | None:
        """When its current round was closed, or else its lobby."""
        return self.current_round.revealed if self.current_round else self.ended

    @property
    def host_may_play(self) -> bool:
        """Whether the host does not yet know what everyone is looking for."""
        challenge = self.current_challenge
        return challenge.is_sealed if challenge else not self.revealed

    @property
    def can_be_joined(self) -> bool:
        return not self.ended and timezone.now() < self.join_until

    @property
    def is_live(self) -> bool:
        """Whether its members' pages should follow it from round to round."""
        if self.ended:
            return False
        if self.can_be_joined:
            return True
        return timezone.now() < (self.current_round or self).created + GATHERING_LASTS

    @property
    def members_version(self) -> str:
        """Changes when someone joins, asks for a seat, is removed, brought back or renamed."""
        columns = "name", "own_name", "namesake", "removed", "joined_to", "player__user"
        seats = self.members.order_by("pk", "requests").values_list("pk", *columns, "requests")
        return version_of(list(seats))

    def has_removed(self, player: Player | None) -> bool:
        return self.members.filter(player=player, removed=True).exists()

    def refusal_of(self, player: Player) -> Conflict | None:
        """Why it has no further round for this player, if that is so."""
        if member := self.members.filter(player=player).first():
            return member.refusal
        if self.ended:
            return has_ended()
        if self.school_class_id and player.pk != self.host_id and not self.name_on_roll(player):
            reason = gettext_lazy("This gathering is for one class. To join it, type your card.")
            to_box = Link(gettext_lazy("Type a card or a join code"), reverse("games:join"))
            return Conflict(reason, code="not_in_class", next_link=to_box)
        return None

    def name_on_roll(self, player: Player) -> str:
        """Empty unless it belongs to a class, and the player is a pupil there."""
        pupil = self.school_class and self.school_class.pupils.filter(player=player.pk).first()
        return pupil.name if pupil else ""


class Round(PositionColumns):
    """What a gathering plays next: a code, which is a challenge, or a puzzle, which has rows."""

    # The unique constraint below is the index on this key.
    gathering = models.ForeignKey(Gathering, models.CASCADE, db_index=False)
    number = models.PositiveIntegerField()
    token = models.CharField(
        max_length=LINK_LENGTH,
        unique=True,
        default=new_link_token,
        help_text="For a code, the same as its challenge’s.",
    )
    challenge = models.OneToOneField(Challenge, models.PROTECT, null=True, blank=True)
    solution = models.CharField(
        max_length=LONGEST_CODE, blank=True, help_text="A code that fits a puzzle’s rows."
    )
    idea = models.CharField(
        max_length=16, blank=True, db_default="", help_text="The one that a puzzle was chosen for."
    )
    step_shown = models.PositiveSmallIntegerField(
        default=0, help_text="The step of a puzzle’s solution that is on the wall."
    )
    answer_shown = models.CharField(
        max_length=LONGEST_CODE,
        blank=True,
        help_text="The wrong answer that is on the wall instead.",
    )
    created = models.DateTimeField(default=timezone.now)
    revealed = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            *RulesColumns.Meta.constraints,
            models.UniqueConstraint(name="one_round_a_number", fields=["gathering", "number"]),
            models.CheckConstraint(
                name="round_is_code_or_puzzle",
                condition=Q(challenge__isnull=False, position="")
                | (Q(challenge__isnull=True) & ~Q(position="")),
            ),
        ]

    def __str__(self) -> str:
        return f"Round {self.number}"


def round_of(challenge: Challenge | None) -> Round | None:
    return getattr(challenge, "round", None) if challenge and challenge.is_hosted else None


def gathering_being_hosted(player: Player) -> Gathering | None:
    """The player's latest that people can still join."""
    if not player:
        return None
    return player.gatherings.filter(ended=None, join_until__gt=timezone.now()).last()


def under_way(gatherings: QuerySet[Gathering]) -> QuerySet[Gathering]:
    """Those that have not ended, and that opened or began a round a short while ago."""
    since = timezone.now() - _LEADS_FOR
    is_active = Exists(Round.objects.filter(gathering=OuterRef("pk"), created__gt=since))
    return gatherings.filter(Q(created__gt=since) | is_active, ended=None)


def gathering_to_follow(player: Player) -> Gathering | None:
    """The one under way in which the player has a seat, or which is their class's."""
    seats, classes = player.memberships.all(), player.enrollments.values("school_class")
    theirs = Q(pk__in=seats.values("gathering")) | Q(school_class__in=classes)
    left = Q(host=player) | Q(pk__in=seats.filter(removed=True).values("gathering"))
    return under_way(Gathering.objects.filter(theirs).exclude(left)).last()


class Member(models.Model):
    # The unique constraint below is the index on this key.
    gathering = models.ForeignKey(Gathering, models.PROTECT, related_name="members", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="memberships")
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
        help_text="The same person on a later device, for whom the results of this one count.",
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

    def goes_by(self, name: str) -> bool:
        return name.casefold() in {self.name.casefold(), self.own_name.casefold()}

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


class SeatRequest(models.Model):
    """A new device that waits for the host to move a seat to it. Until then it has no board."""

    seat = models.ForeignKey(Member, models.CASCADE, related_name="requests")
    player = models.OneToOneField(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return f"Request for seat {self.seat_id}"


class Answer(models.Model):
    """A member's code in a puzzle round. It is no game, and no record counts it."""

    # The unique constraint below is the index on this key.
    round = models.ForeignKey(Round, models.CASCADE, related_name="answers", db_index=False)
    player = models.ForeignKey(Player, models.PROTECT, related_name="answers")
    code = models.CharField(max_length=LONGEST_CODE)
    is_right = models.BooleanField()
    given = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(name="answers_once", fields=["round", "player"])]

    def __str__(self) -> str:
        return f"Answer {self.pk}"
