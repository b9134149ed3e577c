"""What is stored. Players, games, challenges and matches are written by `games.services`."""

from .challenge import DAILIES_STAY_OPEN, Challenge
from .columns import SETTINGS, rule_fields
from .counting import count_of
from .exercise import Exercise, write_turns
from .game import Game, GameQuerySet, Guess, Level
from .kinds import Kind
from .match import MOST_LEGS, TIME_TO_MOVE, Match
from .player import NOBODY, Player
from .receipt import Receipt
from .review import StoredReview
from .tally import Tally
from .token import Token

__all__ = [
    "DAILIES_STAY_OPEN",
    "MOST_LEGS",
    "NOBODY",
    "SETTINGS",
    "TIME_TO_MOVE",
    "Challenge",
    "Exercise",
    "Game",
    "GameQuerySet",
    "Guess",
    "Kind",
    "Level",
    "Match",
    "Player",
    "Receipt",
    "StoredReview",
    "Tally",
    "Token",
    "count_of",
    "rule_fields",
    "write_turns",
]
