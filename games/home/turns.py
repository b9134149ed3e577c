"""Whether anything new waits for a player. The front page and Friends poll for that."""

from games.matches.models import Match
from games.models.kinds import Kind
from games.play.models import Game
from games.players.models import Player
from games.players.visitors import Request
from games.web.counting import version_of


def turns_version(player: Player) -> str:
    """Changes when a turn passes, or something new waits for the player. Empty if nothing can."""
    matches = Match.objects.involving(player)
    if not (matches.exists() or player.memberships.exists()):
        return ""
    running = matches.unfinished()
    legs = Game.objects.filter(match__in=running)
    rounds = Game.objects.broken_by(player).playing().filter(kind=Kind.CHALLENGE, practice=False)
    waiting = running.waiting_for(player), rounds
    ids = [list(rows.order_by("pk").values_list("pk")) for rows in waiting]
    return version_of([ids, running.count(), legs.count(), legs.over().count()])


def has_seen_turns(request: Request) -> bool:
    """Whether this is the poll of a list of matches, and nothing in it has changed."""
    return "seen" in request.GET and request.GET["seen"] == turns_version(request.player)
