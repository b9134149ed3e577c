from django.urls import path

from games.coach.views import analysis, hints, peg_help, reviews, sharing

urlpatterns = [
    path("games/<game_id:game_id>/hint/", hints.hint, name="hint"),
    path("games/<game_id:game_id>/peg/", peg_help.show, name="peg_help"),
    path("games/<game_id:game_id>/review/", reviews.show, name="review"),
    path("games/<game_id:game_id>/accuracy/", reviews.accuracy, name="accuracy"),
    path("games/<game_id:game_id>/share/", sharing.share, name="share_game"),
    path("shared/<token:token>/", sharing.show, name="shared_game"),
    path("analysis/", analysis.show, name="analysis"),
    # People have shared and bookmarked this address.
    path("assistant/", analysis.show, name="assistant"),
]
