"""What a viewer may see. Pages and JSON are drawn from these views, never from a model."""

from .accuracy import Accuracy
from .activity import recent_activity
from .advice import explain_advice, explain_contradiction
from .calendar import daily_calendar
from .challenge import (
    attempts_page,
    daily_chart,
    present_challenge,
    present_sent,
    results_page,
    sent_challenges,
    share_text,
)
from .challenge import listed_challenges as listed_challenges
from .charts import Bar, bars
from .game import GameView, blank_board, game_seen_by, present, present_all
from .gathering import own_name, present_room
from .gathering import present_round as present_round
from .gathering import round_version as round_version
from .inspection import inspect_challenge, inspect_game
from .marks import explain_marks, prompt
from .match import MatchView, Stage, present_match, present_matches
from .match import turns_version as turns_version
from .outcome import outcome_for
from .review import present_review
from .rows import Row, rows_of
from .spreadsheet import results_csv
from .spreadsheet import results_workbook as results_workbook
from .training import present_exercise, training_tally
from .verdict import present_verdict

__all__ = [
    "Accuracy",
    "Bar",
    "GameView",
    "MatchView",
    "Row",
    "Stage",
    "attempts_page",
    "bars",
    "blank_board",
    "daily_calendar",
    "daily_chart",
    "explain_advice",
    "explain_contradiction",
    "explain_marks",
    "game_seen_by",
    "inspect_challenge",
    "inspect_game",
    "outcome_for",
    "own_name",
    "present",
    "present_all",
    "present_challenge",
    "present_exercise",
    "present_match",
    "present_matches",
    "present_review",
    "present_room",
    "present_sent",
    "present_verdict",
    "prompt",
    "recent_activity",
    "results_csv",
    "results_page",
    "rows_of",
    "sent_challenges",
    "share_text",
    "training_tally",
]
