from django.urls import path

from . import views

urlpatterns = [
    path("games/<game_id:game_id>/", views.show, name="game"),
    path("games/<game_id:game_id>/guesses/", views.guess, name="guess"),
    path("games/<game_id:game_id>/give-up/", views.give_up, name="give_up"),
    path("games/<game_id:game_id>/updates/", views.updates, name="updates"),
    path("how-to-play/", views.how_to_play, name="how_to_play"),
]
