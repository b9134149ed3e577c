"""The rules of Mastermind, on the standard library alone."""

from .board import Board, Status
from .codes import COLORS, Code, Color, from_keys, to_keys, to_names
from .errors import GameOver, InvalidCode, InvalidRules, MastermindError, PlayerError
from .marks import Feedback, Misfit, Turn
from .points import maker_points
from .rules import LIMITS, PRESETS, Rules
from .scoring import peg_marks, score
from .sentences import describe_misfit, describe_secret, describe_turn
from .spellings import SPELLINGS
from .turns import disagreements, find_misfit
from .vocabulary import Vocabulary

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
    "Misfit",
    "PlayerError",
    "Rules",
    "Status",
    "Turn",
    "Vocabulary",
    "describe_misfit",
    "describe_secret",
    "describe_turn",
    "disagreements",
    "find_misfit",
    "from_keys",
    "maker_points",
    "peg_marks",
    "score",
    "to_keys",
    "to_names",
]
