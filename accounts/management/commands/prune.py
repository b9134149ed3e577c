import time
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import BaseCommand, CommandError
from django.utils import timezone

from games import services
from games.models import Tally
from games.visitors import GUEST_ID


class Command(BaseCommand):
    help = "Delete expired logins and counters, and the data of players who can no longer return."

    def handle(self, *args: Any, **options: Any) -> None:
        now = timezone.now()
        logins, _ = Session.objects.filter(expire_date__lt=now).delete()
        Tally.objects.filter(expires__lt=time.time()).delete()
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
        players, games = services.prune_players(keep=_guests_with_sessions())
        self.stdout.write(f"Deleted {logins} expired logins, {players} players and {games} games.")


def _guests_with_sessions() -> set[int]:
    store, guests = SessionStore(), set()
    for stored in Session.objects.values_list("session_data", flat=True).iterator():
        try:
            # Not store.decode, which takes a wrong key for an empty session. Run with the wrong
            # key, this command would then delete every guest.
            guests.add(signing.loads(stored, salt=store.key_salt).get(GUEST_ID))
        except signing.BadSignature:
            raise CommandError(
                "Some sessions were signed with another secret key, so no players were deleted. "
                "Set MASTERMIND_SECRET_KEY as the server has it."
            ) from None
    return guests - {None}
