from django.urls import include, path

from .views import hosting, joining, results, seat, wall

_OF_A_ROUND = [
    path("screen/", wall.screen, name="screen"),
    path("screen/updates/", wall.updates, name="screen_updates"),
    path("screen/show/", hosting.show_on_wall, name="show_on_wall"),
    path("results.xlsx", results.download, name="challenge_workbook"),
    path("results.csv", results.download, {"as_csv": True}, name="challenge_csv"),
    path("boards/<game_id:game_id>/", results.board, name="challenge_board"),
    path("mistake/", results.mistake, name="common_mistake"),
    path("reveal/", hosting.reveal, name="reveal_round"),
    path("next/", hosting.next_round, name="next_round"),
    path("puzzle/", hosting.next_puzzle, name="next_puzzle"),
    path("end/", hosting.end, name="end_gathering"),
    path("join-code/", hosting.renew_join_code, name="renew_join_code"),
    path("players/", hosting.members, name="members"),
    path("seat/", seat.show, name="seat"),
    path("seat/news/", seat.news, name="seat_news"),
]

urlpatterns = [
    path("host/", hosting.create, name="host"),
    path("challenges/<token:token>/", include(_OF_A_ROUND)),
    path("join/", joining.join, name="join"),
    path("games/<game_id:game_id>/round/", joining.round_news, name="round_news"),
]
