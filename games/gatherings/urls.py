from django.urls import include, path

from games.challenges import views as challenge_views

from .presenters.seats import roster_of
from .views import following, hosting, joining, results, seat, wall

# The token is a lobby's or a round's.
_OF_A_ROUND = [
    # A round's link looks like a challenge's, so these three take over its addresses.
    path("", joining.invitation),
    path("accept/", joining.accept),
    path("updates/", challenge_views.updates, {"roster_of": roster_of}),
    path("gather/", hosting.gather_challenge, name="gather"),
    path("screen/", wall.show, name="wall"),
    path("screen/updates/", wall.updates, name="wall_updates"),
    path("screen/show/", hosting.choose_for_wall, name="show_on_wall"),
    path("results.xlsx", results.download, name="challenge_workbook"),
    path("results.csv", results.download, {"as_csv": True}, name="challenge_csv"),
    path("boards/<game_id:game_id>/", results.board, name="challenge_board"),
    path("mistake/", results.mistake, name="common_mistake"),
    path("reveal/", hosting.reveal, name="reveal_round"),
    path("next/", hosting.next_round, name="next_round"),
    path("puzzle/", hosting.next_puzzle, name="next_puzzle"),
    path("end/", hosting.end, name="end_gathering"),
    path("join-code/", hosting.new_join_code, name="renew_join_code"),
    path("players/", hosting.members, name="members"),
    path("players/move/", hosting.move_seat, name="move_seat"),
    path("my-seat/", joining.ask_for_own_seat, name="ask_for_seat"),
    path("seat/", seat.show, name="seat"),
    path("seat/news/", seat.news, name="seat_news"),
]

urlpatterns = [
    path("host/", hosting.create, name="host"),
    path("challenges/<token:token>/", include(_OF_A_ROUND)),
    path("follow/", following.follow, name="follow"),
    path("games/<game_id:game_id>/round/", following.round_news, name="round_news"),
]
