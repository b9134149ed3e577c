from django.urls import include, path

from .views import hosting, joining

_HOSTING = [
    path("screen/", hosting.screen, name="screen"),
    path("screen/updates/", hosting.updates, name="screen_updates"),
    path("results.xlsx", hosting.results, name="challenge_workbook"),
    path("results.csv", hosting.results, {"as_csv": True}, name="challenge_csv"),
    path("boards/<game_id:game_id>/", hosting.board, name="challenge_board"),
    path("reveal/", hosting.reveal, name="reveal_round"),
    path("next/", hosting.next_round, name="next_round"),
    path("end/", hosting.end, name="end_gathering"),
    path("join-code/", hosting.renew_join_code, name="renew_join_code"),
    path("players/", hosting.members, name="members"),
]

urlpatterns = [
    path("host/", hosting.create, name="host"),
    path("challenges/<token:token>/", include(_HOSTING)),
    path("join/", joining.join, name="join"),
    path("games/<game_id:game_id>/round/", joining.round_news, name="round_news"),
]
