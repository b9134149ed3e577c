"""How the codes that a player set or hosted have fared."""

from collections import Counter
from typing import NamedTuple

from django.db.models import Count, Q

from games.engine import Rules, Status
from games.models.columns import SETTINGS
from games.models.kinds import Kind
from games.play.models import Game
from games.players.models import Player


class Codes(NamedTuple):
    rules: Rules
    tried: int
    broken: int
    mean_guesses: float | None


def codes_of(player: Player) -> list[Codes]:
    """A line for each set of rules, the most tried first."""
    hosted = Game.objects.filter(challenge__maker=player, challenge__is_drawn=True)
    tried, broken, guesses = Counter[Rules](), Counter[Rules](), Counter[Rules]()
    own = Game.objects.made_by(player).exclude(kind=Kind.COMPUTER, practice=True)
    for games in (own, hosted):
        # A game that a reveal cut short has tried the code, and has not broken it.
        tries = games.without_missed().filter(~Q(status=Status.PLAYING) | Q(practice=True))
        groups = tries.values_list("status", "practice", "length", *SETTINGS).annotate(Count("pk"))
        for status, practice, length, *settings, count in groups:
            tried[rules := Rules(*settings)] += count
            if status == Status.WON and not practice:
                broken[rules] += count
                guesses[rules] += count * length
    return [
        Codes(
            rules, count, broken[rules], guesses[rules] / broken[rules] if broken[rules] else None
        )
        for rules, count in tried.most_common()
    ]
