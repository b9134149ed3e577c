"""The rules of Mastermind, on the standard library alone."""

from .board import Board, Status, Turn, disagreements
from .codes import COLORS, Code, Color, from_keys, to_keys, to_names
from .errors import GameOver, InvalidCode, InvalidRules, MastermindError, PlayerError
from .points import maker_points
from .rules import LIMITS, PRESETS, Rules
from .scoring import Feedback, score
from .sentences import describe_secret, describe_turn
from .spellings import SPELLINGS

__all__ = [
    "COLORS",
    "LIMITS",
    "PRESETS",
    "SPELLINGS",
    "Board",
    "Code",
    "Color",
    "Feedback",
    "GameOver",
    "InvalidCode",
    "InvalidRules",
    "MastermindError",
    "PlayerError",
    "Rules",
    "Status",
    "Turn",
    "describe_secret",
    "describe_turn",
    "disagreements",
    "from_keys",
    "maker_points",
    "score",
    "to_keys",
    "to_names",
]
