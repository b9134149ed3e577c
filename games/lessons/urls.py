from django.urls import path

from . import views

urlpatterns = [
    path("learn/", views.overview, name="learn"),
    path("learn/lessons/<slug:name>/", views.show, name="lesson"),
    path("games/<game_id:game_id>/lesson/", views.after_game, name="lesson_after_game"),
]
