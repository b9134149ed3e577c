import time
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.core import signing
from django.core.management import BaseCommand, CommandError, CommandParser
from django.db import connection
from django.utils import timezone

from games.models import Receipt, Tally
from games.players.pruning import prune_players
from games.visitors import GUEST_ID


class Command(BaseCommand):
    help = "Delete expired logins and counters, and the data of players who can no longer return."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--key-changed",
            action="store_true",
            help="also delete sessions that were signed with an earlier secret key",
        )

    def handle(self, *args: Any, key_changed: bool, **options: Any) -> None:
        if Session._meta.db_table not in connection.introspection.table_names():
            raise CommandError("No site uses this database. Run this with the server's settings.")
        now = timezone.now()
        logins = Session.objects.filter(expire_date__lt=now).count()
        SessionStore.clear_expired()
        Tally.objects.filter(expires__lt=time.time()).delete()
        Receipt.objects.expired().delete()
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
        players, games = prune_players(keep=_guests_with_sessions(key_changed))
        self.stdout.write(f"Deleted {logins} expired logins, {players} players and {games} games.")


def _guests_with_sessions(key_changed: bool) -> set[int]:
    store, guests, dead = SessionStore(), set(), []
    for key, stored in Session.objects.values_list("pk", "session_data").iterator():
        try:
            # Not store.decode, which takes a wrong key for an empty session. Run with the wrong
            # key, this command would then delete every guest.
            guests.add(signing.loads(stored, salt=store.key_salt).get(GUEST_ID))
        except signing.BadSignature:
            dead.append(key)
    if dead and not key_changed:
        raise CommandError(
            "Some sessions were signed with another secret key, so no players were deleted. Set "
            "MASTERMIND_SECRET_KEY as the server has it; or, if you changed it, add --key-changed."
        )
    for key in dead:
        store.delete(key)
    return guests - {None}
