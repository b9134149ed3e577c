from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext

from games.web.names import NAME_COLUMN


class Player(models.Model):
    """A person. Without a user: a guest, or someone whose account was deleted."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, null=True, blank=True, on_delete=models.SET_NULL
    )
    name = models.CharField(
        max_length=NAME_COLUMN,
        blank=True,
        db_default="",
        default="",
        help_text="What a guest calls themselves.",
    )
    key = models.CharField(
        max_length=32,
        blank=True,
        db_default="",
        default="",
        help_text="A guest’s session must hold this too, since a restore issues ids again.",
    )
    retired = models.BooleanField(default=False, help_text="Their account was deleted.")
    has_card = models.BooleanField(
        default=False,
        db_default=False,
        help_text="A pupil who signs in by a card. They are never merged, and never pruned.",
    )
    has_host = models.BooleanField(
        default=False,
        db_default=False,
        help_text="They have been in a gathering or a class. This saves looking for everyone else.",
    )
    knows_the_marks = models.BooleanField(
        default=False,
        db_default=False,
        help_text="They are past their first games. This saves counting them on every guess.",
    )
    adopted = models.DateTimeField(
        null=True, blank=True, help_text="When this guest signed up or logged in."
    )
    merged_into = models.ForeignKey(
        "self",
        models.SET_NULL,
        null=True,
        blank=True,
        related_name="+",
        help_text="The account’s own player, if it had one to take over this guest’s games.",
    )
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        if self.user:
            return self.user.get_username()
        if self.retired:
            # Translators: Keep a space or brackets in it, so that no account can have this name.
            return gettext("A former player")
        # Translators: Keep the space. No username has one, so a guest cannot pass for an account.
        return gettext("Guest %(name)s") % {"name": self.name or self.pk}

    def __bool__(self) -> bool:
        return self.pk != 0


class Token(models.Model):
    """Opens the API to a player. Only its hash is kept, so it can be shown just once."""

    player = models.OneToOneField(Player, models.CASCADE)
    hash = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return f"Token {self.pk}"


class Forwarding(models.Model):
    """Which game or exercise took another's place, when a log-in gave a player two of one."""

    former = models.UUIDField(primary_key=True)
    successor = models.UUIDField()
    player = models.ForeignKey(Player, models.CASCADE, related_name="forwardings")

    def __str__(self) -> str:
        return f"{self.former} to {self.successor}"
