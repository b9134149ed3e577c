from django.urls import path

from .views import games, setting

urlpatterns = [
    path("games/<game_id:game_id>/", games.show, name="game"),
    path("games/<game_id:game_id>/guesses/", games.guess, name="guess"),
    path("games/<game_id:game_id>/give-up/", games.give_up, name="give_up"),
    path("games/<game_id:game_id>/updates/", games.updates, name="updates"),
    path("games/<game_id:game_id>/computer-guesses/", games.computer_guess, name="computer_guess"),
    path("computer/", setting.computer, name="computer"),
    path("hand-over/", setting.hand_over, name="hand_over"),
]
