"""A class's lock covers its list of pupils and its work. Take it inside a transaction."""

from django.db.models import QuerySet

from games.classes.models import Pupil, SchoolClass
from games.players.models import Player


def lock_class(school_class: SchoolClass) -> SchoolClass:
    """Read it again, under a lock. Raises SchoolClass.DoesNotExist if it has just been deleted."""
    return SchoolClass.objects.select_for_update(no_key=True).get(pk=school_class.pk)


def lock_cards(pupils: QuerySet[Pupil]) -> list[Player]:
    """Lock the Players of those who have a card. That comes before any gathering's lock."""
    players = Player.objects.filter(pk__in=pupils.values("player"), has_card=True)
    return list(players.select_for_update(no_key=True).order_by("pk"))
