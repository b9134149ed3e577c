import time
from typing import Any

from axes.models import AccessAttempt
from django.conf import settings
from django.contrib.sessions.models import Session
from django.core.management import BaseCommand, CommandError
from django.db import connection
from django.utils import timezone

from accounts.sessions import SessionStore
from games.players.pruning import prune_players
from games.players.visitors import GUEST_ID, SET_ASIDE
from games.web.models import RateLimitCounter, StoredResponse


class Command(BaseCommand):
    help = "Delete expired logins and counters, and the data of players who can no longer return."

    def handle(self, *args: Any, **options: Any) -> None:
        if Session._meta.db_table not in connection.introspection.table_names():
            raise CommandError("No site uses this database. Run this with the server's settings.")
        now = timezone.now()
        logins = Session.objects.filter(expire_date__lt=now).count()
        SessionStore.clear_expired()
        RateLimitCounter.objects.filter(expires__lt=time.time()).delete()
        StoredResponse.objects.expired().delete()
        AccessAttempt.objects.filter(attempt_time__lt=now - settings.AXES_COOLOFF_TIME).delete()
        players, games = prune_players(keep=_guests_with_sessions())
        self.stdout.write(f"Deleted {logins} expired logins, {players} players and {games} games.")


def _guests_with_sessions() -> set[int]:
    stored = Session.objects.values_list("session_data", flat=True)
    guests: set[int] = set()
    for session in map(SessionStore().decode, stored.iterator()):
        guests.update(dict(session.get(SET_ASIDE, [])))
        guests.update([session[GUEST_ID]] if GUEST_ID in session else [])
    return guests
