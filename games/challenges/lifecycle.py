from collections.abc import Iterable
from dataclasses import asdict
from typing import Any

from django.template.defaultfilters import date as format_date
from django.utils.translation import gettext

from games.challenges.merging import discount_own_goes, first_move, keep_one_go
from games.challenges.models import Challenge
from games.challenges.presenters import sent_challenges
from games.challenges.to_beat import result_to_beat
from games.play.lifecycle import notice_of_own_games
from games.play.moves import give_up_all
from games.players.lifecycle import Lifecycle, Section, Stakes, register
from games.players.models import Player
from games.web.wording import joined


@register
class _Challenges(Lifecycle):
    stakes = [Stakes(Challenge, ("maker",))]

    def lock(self, player: Player) -> None:
        list(player.challenges.select_for_update().order_by("pk").values("pk"))

    def merge(self, guest: Player, owner: Player) -> Iterable[str]:
        notices = []
        if twice := keep_one_go(Challenge.objects.all(), guest, owner, first_move):
            rule = gettext(
                "The one that you played first counts, and the other goes on as practice."
            )
            notices.append(joined(*map(_tell_of_two_goes, twice), rule))
        if discount_own_goes(guest, owner):
            notices.append(notice_of_own_games())
        guest.challenges.update(maker=owner)
        return notices

    def retire(self, player: Player) -> None:
        give_up_all(player.games_as_breaker.filter(challenge__maker__isnull=False))

    def export(self, player: Player) -> Iterable[Section]:
        """The codes that the player set. Those that they tried are among their games."""
        sent = sent_challenges(player).filter(is_hosted=False).order_by("pk")
        return [Section("challenges", sent, describe_challenge)]


def describe_challenge(challenge: Any) -> dict[str, Any]:
    """For one of `sent_challenges`."""
    return {
        "link": challenge.get_absolute_url(),
        "rules": asdict(challenge.rules),
        "secret": None if challenge.is_sealed else challenge.secret,
        "round": None,
        "revealed": challenge.revealed is not None,
        "to_beat": result_to_beat(challenge, None) or None,
        "tries": challenge.tries,
        "created": challenge.created,
    }


def _tell_of_two_goes(challenge: Challenge) -> str:
    if challenge.day:
        day = format_date(challenge.day, gettext("F j"))
        return gettext("You had two goes at the daily code of %(day)s.") % {"day": day}
    return gettext("You had two goes at the challenge from %(name)s.") % {"name": challenge.maker}
