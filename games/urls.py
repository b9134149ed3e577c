from django.urls import path

from .views import assistant, computer, home, play, review

app_name = "games"

urlpatterns = [
    path("", home.home, name="home"),
    path("how-to-play/", home.how_to_play, name="how_to_play"),
    path("games/", home.start, name="start"),
    path("games/<uuid:game_id>/", play.show, name="game"),
    path("games/<uuid:game_id>/guesses/", play.guess, name="guess"),
    path("games/<uuid:game_id>/give-up/", play.give_up, name="give_up"),
    path("games/<uuid:game_id>/hint/", play.hint, name="hint"),
    path("games/<uuid:game_id>/review/", review.show, name="review"),
    path("games/<uuid:game_id>/computer-guesses/", computer.guess, name="computer_guess"),
    path("computer/", computer.set_code, name="computer"),
    path("assistant/", assistant.show, name="assistant"),
]
