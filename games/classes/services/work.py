"""Setting work, and a pupil's start on it."""

from dataclasses import asdict
from typing import Any

from django.db import transaction
from django.utils.translation import gettext_lazy

from games.challenges.models import Challenge
from games.challenges.services import code_columns, lock_challenge, start_go
from games.classes.models import SchoolClass, Work
from games.classes.services.locks import lock_class
from games.engine import Code, Rules
from games.play.models import Game
from games.players.locks import lock_player
from games.players.models import Player
from games.web.wording.errors import Conflict

_MOST_WORK = 100


@transaction.atomic
def set_work(
    *, school_class: SchoolClass, rules: Rules, has_code: bool, secret: Code | None, **columns: Any
) -> Work:
    """A code with no `secret` is drawn. Raises Conflict."""
    school_class = lock_class(school_class)
    if school_class.work.count() >= _MOST_WORK:
        reason = gettext_lazy("A class has %(most)s pieces of work at most. Delete one first.")
        raise Conflict(reason, code="too_much_work", most=_MOST_WORK)
    if has_code:
        columns["challenge"] = Challenge.objects.create(
            maker_id=school_class.host_id, is_hosted=True, **code_columns(rules, secret)
        )
    return school_class.work.create(**asdict(rules), **columns)


@transaction.atomic
def delete_work(*, school_class: SchoolClass, work_id: int) -> None:
    """Games on its code stay with their players."""
    work = lock_class(school_class).work.filter(pk=work_id)
    codes = list(work.values_list("challenge", flat=True))
    work.delete()
    for challenge in Challenge.objects.filter(pk__in=codes).select_for_update():
        if not challenge.games.exists():
            challenge.delete()


@transaction.atomic
def start_code(*, challenge: Challenge, player: Player) -> Game:
    """Return the pupil's one game on it. Raises Challenge.DoesNotExist."""
    player, challenge = lock_player(player), lock_challenge(challenge)
    return challenge.games.broken_by(player).first() or start_go(challenge, player.pk)
