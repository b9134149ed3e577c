from django.urls import path

from .views import exercises, starting, worksheets

urlpatterns = [
    path("puzzles/", starting.tab, name="puzzles"),
    path("puzzles/<game_id:exercise_id>/", exercises.show, name="exercise"),
    # Before 1.3, exercises had this address, and players may have kept it.
    path("train/<game_id:exercise_id>/", exercises.show),
    path("learn/sheet/", worksheets.show, name="sheet"),
    path("learn/key/", worksheets.show, {"is_key": True}, name="sheet_key"),
    path("learn/puzzle/", starting.open_shared, name="shared_puzzle"),
    path("games/<game_id:game_id>/retry/", starting.retry, name="retry"),
]
