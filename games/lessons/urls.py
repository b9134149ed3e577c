from django.urls import path

from .views import drills, lessons, overview

urlpatterns = [
    path("learn/", overview.show, name="learn"),
    path("learn/lessons/<slug:name>/", lessons.show, name="lesson"),
    path("learn/drills/<slug:name>/", drills.show, name="drill"),
    path("games/<game_id:game_id>/lesson/", overview.after_game, name="lesson_after_game"),
]
