from django.urls import include, path, re_path, register_converter

from .converters import DateConverter, GameIdConverter, TokenConverter
from .views import (
    assistant,
    challenges,
    computer,
    daily,
    friends,
    home,
    hosting,
    joining,
    matches,
    play,
    reviews,
    training,
)

register_converter(DateConverter, "date")
register_converter(GameIdConverter, "game_id")
register_converter(TokenConverter, "token")

app_name = "games"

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
    path("", home.home, name="home"),
    path("how-to-play/", home.how_to_play, name="how_to_play"),
    path("games/", home.start, name="start"),
    path("games/<game_id:game_id>/", play.show, name="game"),
    path("games/<game_id:game_id>/guesses/", play.guess, name="guess"),
    path("games/<game_id:game_id>/give-up/", play.give_up, name="give_up"),
    path("games/<game_id:game_id>/updates/", play.updates, name="updates"),
    path("games/<game_id:game_id>/score/", play.score, name="score"),
    path("games/<game_id:game_id>/hint/", play.hint, name="hint"),
    path("games/<game_id:game_id>/review/", reviews.show, name="review"),
    path("games/<game_id:game_id>/accuracy/", reviews.accuracy, name="accuracy"),
    path("games/<game_id:game_id>/retry/", training.retry, name="retry"),
    path("games/<game_id:game_id>/challenge/", challenges.pass_on, name="pass_on"),
    path("games/<game_id:game_id>/computer-guesses/", computer.guess, name="computer_guess"),
    path("train/", training.overview, name="train"),
    path("train/puzzles/", training.start_puzzle, name="start_puzzle"),
    path("train/<game_id:exercise_id>/", training.exercise, name="exercise"),
    path("train/<game_id:exercise_id>/reveal/", training.reveal, name="reveal_puzzle"),
    path("computer/", computer.set_code, name="computer"),
    path("assistant/", assistant.show, name="assistant"),
    path("friends/", friends.overview, name="friends"),
    path("hand-over/", friends.hand_over, name="hand_over"),
    path("daily/", daily.today, name="daily"),
    path("daily/<date:day>/", daily.result, name="daily_result"),
    path("challenges/", challenges.create, name="new_challenge"),
    path("challenges/<token:token>/", challenges.show, name="challenge"),
    path("challenges/<token:token>/accept/", challenges.accept, name="accept_challenge"),
    path("challenges/<token:token>/updates/", challenges.updates, name="challenge_updates"),
    path("challenges/<token:token>/results/", challenges.results, name="challenge_results"),
    path("host/", challenges.create, {"to_host": True}, name="host"),
    path("join/", joining.join, name="join"),
    path("games/<game_id:game_id>/round/", joining.round_news, name="round_news"),
    path("challenges/<token:token>/", include(_HOSTING)),
    path("matches/", matches.create, name="new_match"),
    path("matches/<token:token>/", matches.show, name="match"),
    path("matches/<token:token>/play/", matches.resume, name="resume_match"),
    path("matches/<token:token>/updates/", matches.updates, name="match_updates"),
    path("matches/<token:token>/accept/", matches.accept, name="accept_match"),
    path("matches/<token:token>/cancel/", matches.cancel, name="cancel_match"),
    path("matches/<token:token>/codes/", matches.set_code, name="set_match_code"),
    path("matches/<token:token>/resign/", matches.resign, name="resign_match"),
    path("matches/<token:token>/claim/", matches.claim, name="claim_match"),
    path("matches/<token:token>/rematch/", matches.rematch, name="rematch"),
    # What is left of a link that lost or gained characters on its way.
    re_path(r"^(?:challenges|matches)/(?![a-zA-Z0-9]+$).+", challenges.mistyped),
]
