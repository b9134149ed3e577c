"""The rules of docs/design.md that import-linter cannot see."""

import re
from pathlib import Path

import pytest
from django.apps import apps
from django.conf import settings
from django.urls import resolve

from games import urls
from games.apps import FEATURES
from games.players.lifecycle import lifecycles
from games.players.models import Player
from games.web.idempotency import KEY_FIELD
from tests.helpers import soup
from tests.languages.tour import tour

TEMPLATES = Path(settings.TEMPLATES[0]["DIRS"][0]) / "games"


def feature_of(thing):
    return thing.__module__.split(".")[1]


def test_every_model_that_points_to_a_player_has_a_lifecycle_in_its_feature():
    pointing = {
        model
        for model in apps.get_app_config("games").get_models()
        if model is not Player and any(f.related_model is Player for f in model._meta.fields)
    }
    cared_for = {
        stakes.model
        for lifecycle in lifecycles()
        for stakes in lifecycle.stakes
        if feature_of(stakes.model) == feature_of(type(lifecycle))
    }
    assert pointing == cared_for


def routes_of(feature):
    def names(patterns):
        for pattern in patterns:
            yield from names(pattern.url_patterns) if hasattr(pattern, "url_patterns") else ()
            yield getattr(pattern, "name", None)

    by_module = {each.urlconf_name.__name__: each.url_patterns for each in urls.urlpatterns}
    return set(names(by_module[f"games.{feature}.urls"])) - {None}


def test_the_boards_templates_name_no_later_feature():
    source = "".join(path.read_text("utf-8") for path in (TEMPLATES / "play").glob("*.html"))
    assert set(re.findall(r"games/(\w+)/", source)) == {"play", "web"}
    # The front page is a board, so a board may lead to it.
    later = [name for name in FEATURES[FEATURES.index("play") + 1 :] if name != "home"]
    their_routes = set().union(*map(routes_of, later))
    assert set(re.findall(r"games:(\w+)", source)) & their_routes == set()


@pytest.mark.thorough
@pytest.mark.usefixtures("db", "noon")
def test_a_form_has_a_key_only_if_its_view_looks_for_one():
    actions = {
        (form.get("action") or response.request["PATH_INFO"]).strip().partition("?")[0]
        for _, response in tour("en")
        for form in soup(response).select(f"form:has([name={KEY_FIELD}])")
    }
    assert len(actions) > 15
    # Only `repeatable` exempts a view that stores anything from the middleware's CSRF check.
    assert [path for path in actions if not hasattr(resolve(path).func, "csrf_exempt")] == []
