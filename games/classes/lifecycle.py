from collections.abc import Iterable
from typing import Any

from games.classes.models import Pupil, SchoolClass
from games.classes.services.classes import delete_class
from games.classes.services.locks import lock_cards
from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player


@register
class _Classes(Lifecycle):
    """Nothing is merged, since a guest neither hosts a class nor is in one."""

    stakes = [Stakes(Pupil, ("player",)), Stakes(SchoolClass, ("host",))]

    def lock(self, player: Player) -> None:
        """A host's pupils come before the host's gatherings, as they do when they join one."""
        list(player.classes.select_for_update(no_key=True).order_by("pk").values("pk"))
        lock_cards(Pupil.objects.filter(school_class__host=player))

    def retire(self, player: Player) -> None:
        for school_class in player.classes.all():
            delete_class(school_class=school_class)

    def export(self, player: Player) -> Iterable[Section]:
        """A host gets their pupils' results in each class's workbook, and not here."""
        return [
            Section("classes_hosted", player.classes.order_by("pk"), _describe_class),
            Section("classes", player.enrollments.all(), _describe_pupil),
        ]


def _describe_class(school_class: SchoolClass) -> dict[str, Any]:
    pupils = school_class.pupils.count()
    return {"name": school_class.name, "pupils": pupils, "created": school_class.created}


def _describe_pupil(pupil: Pupil) -> dict[str, Any]:
    misses = pupil.misses.order_by("pk").values("lesson", "task", "position", "code", "created")
    about = {"class": pupil.school_class.name, "name": pupil.name, "joined": pupil.joined}
    return about | {"misses": list(misses)}
