"""What a viewer may see. Pages and JSON get these views, and never a model with a secret."""

from .challenge import ChallengeView, daily_chart, present_challenge, share_text
from .charts import Bar, bars
from .game import GameView, Row, game_seen_by, present, present_all, rows_of
from .match import MatchView, Stage, present_match, present_matches

__all__ = [
    "Bar",
    "ChallengeView",
    "GameView",
    "MatchView",
    "Row",
    "Stage",
    "bars",
    "daily_chart",
    "game_seen_by",
    "present",
    "present_all",
    "present_challenge",
    "present_match",
    "present_matches",
    "rows_of",
    "share_text",
]
