from django.urls import path

from .views import daily, links

urlpatterns = [
    path("daily/", daily.today, name="daily"),
    path("daily/<date:day>/", daily.result, name="daily_result"),
    path("games/<game_id:game_id>/challenge/", links.pass_on, name="pass_on"),
    path("challenges/", links.create, name="new_challenge"),
    path("challenges/<token:token>/", links.show, name="challenge"),
    path("challenges/<token:token>/accept/", links.accept, name="accept_challenge"),
    path("challenges/<token:token>/updates/", links.updates, name="challenge_updates"),
    path("challenges/<token:token>/results/", links.results, name="challenge_results"),
]
