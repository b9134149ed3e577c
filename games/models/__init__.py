"""What is stored. Players, games, challenges and matches are written by `games.services`."""

from .answer import Answer as Answer
from .challenge import DAILIES_STAY_OPEN, Challenge
from .columns import SETTINGS, rule_fields, write_turns
from .counting import count_of
from .counting import version_of as version_of
from .exercise import Exercise
from .forwarding import Forwarding as Forwarding
from .game import Game, GameQuerySet, Guess, Level
from .gathering import GATHERING_LASTS, JOIN_CODE_LENGTH, Gathering, Member
from .kinds import Kind
from .lesson import LessonProgress as LessonProgress
from .match import MOST_LEGS, TIME_TO_MOVE, Match
from .player import LONGEST_NAME, NAME_COLUMN, NOBODY, Player
from .receipt import Receipt
from .review import StoredReview
from .tally import Tally
from .token import Token

__all__ = [
    "DAILIES_STAY_OPEN",
    "GATHERING_LASTS",
    "JOIN_CODE_LENGTH",
    "LONGEST_NAME",
    "MOST_LEGS",
    "NAME_COLUMN",
    "NOBODY",
    "SETTINGS",
    "TIME_TO_MOVE",
    "Challenge",
    "Exercise",
    "Game",
    "GameQuerySet",
    "Gathering",
    "Guess",
    "Kind",
    "Level",
    "Match",
    "Member",
    "Player",
    "Receipt",
    "StoredReview",
    "Tally",
    "Token",
    "count_of",
    "rule_fields",
    "write_turns",
]
