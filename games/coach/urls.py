from django.urls import path

from .views import assistant, hints, reviews

urlpatterns = [
    path("games/<game_id:game_id>/hint/", hints.hint, name="hint"),
    path("games/<game_id:game_id>/review/", reviews.show, name="review"),
    path("games/<game_id:game_id>/accuracy/", reviews.accuracy, name="accuracy"),
    path("assistant/", assistant.show, name="assistant"),
]
