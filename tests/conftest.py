import pytest
from django.test import Client

from accounts.models import User
from tests.helpers import PASSWORD, Visitor
from tests.server import Server


@pytest.fixture
def guest(db):
    return Visitor(Client())


@pytest.fixture
def stranger(db):
    return Visitor(Client())


@pytest.fixture
def user(db):
    return User.objects.create_user("Ada", password=PASSWORD)


@pytest.fixture
def member(user):
    client = Client()
    client.force_login(user)
    return Visitor(client)


@pytest.fixture
def boss(admin_client):
    return Visitor(admin_client)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real `mastermind serve`, on a data folder of its own."""
    with Server(tmp_path_factory.mktemp("served")) as running:
        yield running
