from django.urls import path

from . import views

urlpatterns = [
    path("how-to-play/", views.how_to_play, name="how_to_play"),
    path("games/<game_id:game_id>/retry/", views.retry, name="retry"),
    path("train/", views.overview, name="train"),
    path("train/puzzles/", views.start_puzzle, name="start_puzzle"),
    path("train/<game_id:exercise_id>/", views.exercise, name="exercise"),
    path("train/<game_id:exercise_id>/steps/", views.step, name="puzzle_step"),
    path("train/<game_id:exercise_id>/reveal/", views.reveal, name="reveal_puzzle"),
]
