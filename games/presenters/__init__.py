"""What a viewer may see. Pages and JSON are drawn from these views, never from a model."""

from .challenge import daily_chart, present_challenge, results_page, share_text
from .charts import Bar, bars
from .game import GameView, Row, blank_board, game_seen_by, present, present_all, rows_of
from .inspection import inspect_challenge, inspect_game
from .marks import explain_marks, prompt
from .match import MatchView, Stage, present_match, present_matches
from .outcome import outcome_for
from .review import explain_advice, explain_contradiction, present_review

__all__ = [
    "Bar",
    "GameView",
    "MatchView",
    "Row",
    "Stage",
    "bars",
    "blank_board",
    "daily_chart",
    "explain_advice",
    "explain_contradiction",
    "explain_marks",
    "game_seen_by",
    "inspect_challenge",
    "inspect_game",
    "outcome_for",
    "present",
    "present_all",
    "present_challenge",
    "present_match",
    "present_matches",
    "present_review",
    "prompt",
    "results_page",
    "rows_of",
    "share_text",
]
