from django.urls import path

from . import daily_views, views

urlpatterns = [
    path("daily/", daily_views.today, name="daily"),
    path("daily/past/", daily_views.past_days, name="past_dailies"),
    path("daily/<date:day>/", daily_views.result, name="daily_result"),
    path("games/<game_id:game_id>/challenge/", views.pass_on, name="pass_on"),
    path("challenges/", views.create, name="new_challenge"),
    path("challenges/<token:token>/", views.show, name="challenge"),
    path("challenges/<token:token>/accept/", views.accept, name="accept_challenge"),
    path("challenges/<token:token>/updates/", views.updates, name="challenge_updates"),
    path("challenges/<token:token>/results/", views.results, name="challenge_results"),
]
