"""A class from its first day to its deletion, and its gatherings."""

from collections.abc import Sequence

from django.db import transaction
from django.utils.translation import gettext_lazy

from games.challenges.models import Challenge
from games.classes.models import SchoolClass
from games.classes.services.locks import lock_cards, lock_class
from games.classes.services.pupils import add_pupils, delete_pupils
from games.engine import Rules
from games.gatherings.models import Gathering, under_way
from games.gatherings.services.hosting import end_gathering, open_lobby
from games.models.columns import new_link_token
from games.players.locks import lock_player
from games.players.models import Player
from games.web.wording.errors import Conflict

_MOST_CLASSES = 50


@transaction.atomic
def create_class(*, host: Player, name: str, pupils: Sequence[str]) -> SchoolClass:
    """Raises Conflict or InvalidInput."""
    host = lock_player(host)
    if host.classes.count() >= _MOST_CLASSES:
        reason = gettext_lazy("An account has %(most)s classes at most. Delete one first.")
        raise Conflict(reason, code="too_many_classes", most=_MOST_CLASSES)
    school_class = host.classes.create(name=name)
    add_pupils(school_class=school_class, names=pupils)
    return school_class


def change_class(*, school_class: SchoolClass, **columns: str | bool) -> None:
    SchoolClass.objects.filter(pk=school_class.pk).update(**columns)


def renew_link(*, school_class: SchoolClass) -> None:
    change_class(school_class=school_class, link_token=new_link_token())


def running_gathering(school_class: SchoolClass) -> Gathering | None:
    return under_way(school_class.gatherings.all()).last()


@transaction.atomic
def play_together(*, school_class: SchoolClass, rules: Rules) -> Gathering:
    """Return the gathering that is under way, or else end any that was forgotten, and open one."""
    host, school_class = lock_player(school_class.host), lock_class(school_class)
    if gathering := running_gathering(school_class):
        return gathering
    _end_gatherings(school_class)
    return open_lobby(host=host, rules=rules, name=school_class.name, class_id=school_class.pk)


@transaction.atomic
def delete_class(*, school_class: SchoolClass) -> None:
    """Of its gatherings and codes, only those stay in which someone with an account played."""
    school_class = lock_class(school_class)
    lock_cards(school_class.pupils.all())
    _end_gatherings(school_class)
    delete_pupils(school_class, school_class.pupils.all())
    codes = [
        *school_class.work.values_list("challenge", flat=True),
        *school_class.gatherings.values_list("round__challenge", flat=True),
    ]
    school_class.gatherings.filter(members=None).delete()
    school_class.delete()
    Challenge.objects.filter(pk__in=codes, round=None, games=None).delete()


def _end_gatherings(school_class: SchoolClass) -> None:
    for gathering in school_class.gatherings.filter(ended=None).order_by("pk"):
        end_gathering(gathering=gathering)
