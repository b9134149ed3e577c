import os
import random
import shutil
from urllib.parse import urlsplit
from uuid import uuid4

import pytest
from django.test import Client
from django.test.testcases import QuietWSGIRequestHandler
from django.utils import timezone

from accounts.models import User
from tests.helpers import PASSWORD, Visitor
from tests.server import Server, run

# The live server writes head and body apart, and the body would wait 40 ms for an ACK.
QuietWSGIRequestHandler.disable_nagle_algorithm = True

pytest_plugins = ["tests.browser.fixtures"]


@pytest.fixture(autouse=True)
def _seeded(request, monkeypatch):
    """The site draws the same codes and positions for a test in every run, so a failure repeats."""
    random.seed(request.node.nodeid)
    draws = random.Random(request.node.nodeid)
    monkeypatch.setattr(random.SystemRandom, "random", draws.random)
    monkeypatch.setattr(random.SystemRandom, "getrandbits", draws.getrandbits)
    # UUIDs come from here, and they seed the next puzzle and the computer's guesses.
    monkeypatch.setattr(os, "urandom", draws.randbytes)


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


@pytest.fixture
def noon(time_machine):
    """Keeps midnight from falling between two visits to the daily puzzle."""
    time_machine.move_to(timezone.now().replace(hour=12))


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """The real `mastermind serve`, on a data folder of its own."""
    with Server(tmp_path_factory.mktemp("served"), MASTERMIND_COLLECTED_STATIC=None) as running:
        yield running


@pytest.fixture(scope="session")
def _migrated_folder(tmp_path_factory):
    run(folder := tmp_path_factory.mktemp("migrated"), "manage", "migrate").check_returncode()
    return folder


@pytest.fixture
def folder(tmp_path, _migrated_folder):
    """A data folder whose tables exist, which saves a server most of its start-up time."""
    shutil.copy(_migrated_folder / "mastermind.sqlite3", tmp_path)
    return tmp_path


@pytest.fixture
def database_url():
    """For a server of a test's own: a new PostgreSQL database, or nothing, which means SQLite."""
    url = os.environ.get("TEST_DATABASE_URL")
    if not url:
        yield ""
        return
    import psycopg

    name = f"test_{uuid4().hex}"
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute(f"CREATE DATABASE {name}")
        yield urlsplit(url)._replace(path=name).geturl()
        connection.execute(f"DROP DATABASE {name} WITH (FORCE)")


@pytest.fixture
def postgres_url(database_url):
    return database_url or pytest.skip("needs PostgreSQL: set TEST_DATABASE_URL")
