"""Every write to a game, one function for each action."""

from .errors import Conflict
from .guests import adopt_guest, create_guest, player_of
from .play import give_up, start_game, submit_guess

__all__ = [
    "Conflict",
    "adopt_guest",
    "create_guest",
    "give_up",
    "player_of",
    "start_game",
    "submit_guess",
]
