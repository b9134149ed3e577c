"""The features' presenters under their released names, for other programs to import."""

from games.challenges.presenters.challenge import (
    attempts_page,
    present_challenge,
    present_sent,
    results_page,
    sent_challenges,
)
from games.challenges.presenters.daily import daily_calendar, daily_chart
from games.coach.presenters.advice import explain_advice, explain_contradiction
from games.coach.presenters.review import present_review
from games.coach.presenters.verdict import present_verdict
from games.common.charts import Bar, bars
from games.common.rows import Row, rows_of
from games.gatherings.presenters.room import own_name, present_room
from games.gatherings.presenters.spreadsheet import results_csv
from games.learn.presenters import present_exercise, training_tally
from games.matches.presenters.match import MatchView, Stage, present_match, present_matches
from games.play.presenters.accuracy import Accuracy
from games.play.presenters.game import GameView, blank_board, game_seen_by, present, present_all
from games.play.presenters.marks import explain_marks, prompt
from games.play.presenters.outcome import outcome_for
from games.play.presenters.sharing import share_text
from games.reports.activity import recent_activity
from games.reports.inspection import inspect_challenge, inspect_game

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
