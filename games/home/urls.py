from django.urls import path

from . import friends, views

urlpatterns = [
    path("", views.home, name="home"),
    path("games/", views.start, name="start"),
    path("friends/", friends.overview, name="friends"),
    path("friends/name/", friends.own_name, name="own_name"),
]
