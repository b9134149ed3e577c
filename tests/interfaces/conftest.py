import pytest
from django.test import Client

from tests.interfaces.bot import Bot


@pytest.fixture
def bot(db):
    return Bot(Client().post("/api/v1/players").json()["token"])
