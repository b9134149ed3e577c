"""Every write to a game, one function for each action."""

from .computer import play_computer_guess, start_computer_game
from .errors import Conflict
from .guests import adopt_guest, create_guest, player_of
from .hints import take_hint
from .play import give_up, start_game, submit_guess

__all__ = [
    "Conflict",
    "adopt_guest",
    "create_guest",
    "give_up",
    "play_computer_guess",
    "player_of",
    "start_computer_game",
    "start_game",
    "submit_guess",
    "take_hint",
]
