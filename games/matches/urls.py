from django.urls import path

from games.matches import views

urlpatterns = [
    path("matches/", views.create, name="new_match"),
    path("matches/<token:token>/", views.show, name="match"),
    path("matches/<token:token>/play/", views.resume, name="resume_match"),
    path("matches/<token:token>/updates/", views.updates, name="match_updates"),
    path("matches/<token:token>/accept/", views.accept, name="accept_match"),
    path("matches/<token:token>/cancel/", views.cancel, name="cancel_match"),
    path("matches/<token:token>/codes/", views.set_code, name="set_match_code"),
    path("matches/<token:token>/resign/", views.resign, name="resign_match"),
    path("matches/<token:token>/claim/", views.claim, name="claim_match"),
    path("matches/<token:token>/rematch/", views.rematch, name="rematch"),
    path("games/<game_id:game_id>/score/", views.score, name="score"),
    path("games/<game_id:game_id>/computer-guesses/", views.computer_guess, name="computer_guess"),
]
