from django.urls import include, path, register_converter

from .apps import modules_named
from .web.converters import DateConverter, GameIdConverter, TokenConverter

register_converter(DateConverter, "date")
register_converter(GameIdConverter, "game_id")
register_converter(TokenConverter, "token")

app_name = "games"

# The last feature comes first, so that it can take over an address from one that it builds on.
urlpatterns = [path("", include(module)) for module in reversed([*modules_named("urls")])]
