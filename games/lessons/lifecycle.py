from collections.abc import Iterable
from typing import Any

from games.lessons.models import LessonProgress
from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player


@register
class _Lessons(Lifecycle):
    stakes = [Stakes(LessonProgress, ("player",))]

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        for progress in guest.lessons.all():
            if twin := owner.lessons.filter(lesson=progress.lesson).first():
                progress.tasks_done = max(progress.tasks_done, twin.tasks_done)
                progress.was_done |= twin.was_done
                twin.delete()
            progress.player = owner
            progress.save()
        return ()

    def export(self, player: Player) -> Iterable[Section]:
        return [Section("lessons", player.lessons.order_by("pk"), _describe)]


def _describe(progress: LessonProgress) -> dict[str, Any]:
    return {"name": progress.lesson, "tasks_done": progress.tasks_done, "updated": progress.updated}
