import pytest
from django.db import OperationalError
from django.test import Client

from games.players.models import Player
from tests.helpers import soup, text

pytestmark = pytest.mark.django_db


def assert_styled(response, status, heading):
    assert response.status_code == status
    assert text(response, "h1") == heading
    assert soup(response).select("link[href$='base.css']")


def test_400(client):
    response = client.get("/", headers={"Host": "elsewhere.example"})
    assert_styled(response, 400, "That request could not be read")


def test_403(admin_client):
    assert_styled(admin_client.get("/admin/games/game/add/"), 403, "That is not allowed")


def test_csrf():
    assert_styled(Client(enforce_csrf_checks=True).post("/games/"), 403, "That form has expired")


def test_404(client):
    assert_styled(client.get("/games/nope/"), 404, "There is nothing here")


def test_405(client):
    assert_styled(client.get("/games/"), 405, "This address does not open that way")


def test_500(monkeypatch):
    monkeypatch.setattr("accounts.middleware.find_player", lambda request: 1 / 0)
    assert_styled(Client(raise_request_exception=False).get("/"), 500, "Something went wrong")


def test_health(client, monkeypatch):
    def down():
        raise OperationalError

    assert client.get("/healthz").status_code == 200
    monkeypatch.setattr(Player.objects, "exists", down)
    assert client.get("/healthz").status_code == 503
