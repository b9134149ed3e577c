from django.urls import path

from .views import home, play

app_name = "games"

urlpatterns = [
    path("", home.home, name="home"),
    path("how-to-play/", home.how_to_play, name="how_to_play"),
    path("games/", home.start, name="start"),
    path("games/<uuid:game_id>/", play.show, name="game"),
    path("games/<uuid:game_id>/guesses/", play.guess, name="guess"),
    path("games/<uuid:game_id>/give-up/", play.give_up, name="give_up"),
]
