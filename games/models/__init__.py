"""What is stored of players and games. Every write goes through `games.services`."""

from .challenge import Challenge
from .counting import count_of
from .game import Game, GameQuerySet, Guess, Level
from .match import MOST_LEGS, Match
from .player import Player
from .receipt import Receipt
from .tally import Tally
from .token import Token

__all__ = [
    "MOST_LEGS",
    "Challenge",
    "Game",
    "GameQuerySet",
    "Guess",
    "Level",
    "Match",
    "Player",
    "Receipt",
    "Tally",
    "Token",
    "count_of",
]
