from django.urls import include, path, re_path, register_converter

from .challenges.views.links import mistyped
from .converters import DateConverter, GameIdConverter, TokenConverter
from .views import friends, home

register_converter(DateConverter, "date")
register_converter(GameIdConverter, "game_id")
register_converter(TokenConverter, "token")

app_name = "games"


urlpatterns = [
    path("", home.home, name="home"),
    path("games/", home.start, name="start"),
    path("friends/", friends.overview, name="friends"),
    path("friends/name/", friends.own_name, name="own_name"),
    path("", include("games.play.urls")),
    path("", include("games.coach.urls")),
    path("", include("games.learn.urls")),
    path("", include("games.challenges.urls")),
    path("", include("games.gatherings.urls")),
    path("", include("games.matches.urls")),
    # What is left of a link that lost or gained characters on its way.
    re_path(r"^(?:challenges|matches)/(?![a-zA-Z0-9]+$).+", mistyped),
]
