from django.urls import path

from . import views, worksheets

urlpatterns = [
    path("learn/sheet/", worksheets.show, name="sheet"),
    path("learn/key/", worksheets.show, {"is_key": True}, name="sheet_key"),
    path("learn/puzzle/", views.shared_puzzle, name="shared_puzzle"),
    path("games/<game_id:game_id>/retry/", views.retry, name="retry"),
    path("train/puzzles/", views.start_puzzle, name="start_puzzle"),
    path("train/<game_id:exercise_id>/", views.exercise, name="exercise"),
    path("train/<game_id:exercise_id>/steps/", views.step, name="puzzle_step"),
    path("train/<game_id:exercise_id>/reveal/", views.reveal, name="reveal_puzzle"),
]
