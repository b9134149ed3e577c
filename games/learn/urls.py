from django.urls import path

from .views import exercises, lessons, overview, shared, sheet

urlpatterns = [
    path("how-to-play/", overview.how_to_play, name="how_to_play"),
    path("learn/", overview.show, name="learn"),
    path("learn/lessons/<slug:name>/", lessons.show, name="lesson"),
    path("learn/sheet/", sheet.show, name="sheet"),
    path("learn/key/", sheet.show, {"is_key": True}, name="sheet_key"),
    path("learn/puzzle/", shared.puzzle, name="shared_puzzle"),
    path("games/<game_id:game_id>/lesson/", overview.after_game, name="lesson_after_game"),
    path("games/<game_id:game_id>/retry/", exercises.retry, name="retry"),
    path("train/puzzles/", exercises.start_puzzle, name="start_puzzle"),
    path("train/<game_id:exercise_id>/", exercises.exercise, name="exercise"),
    path("train/<game_id:exercise_id>/steps/", exercises.step, name="puzzle_step"),
    path("train/<game_id:exercise_id>/reveal/", exercises.reveal, name="reveal_puzzle"),
]
