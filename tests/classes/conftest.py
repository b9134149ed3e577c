import pytest

from tests.classes.teacher import Teacher


@pytest.fixture
def teacher(member):
    return Teacher(member, "Ann", "Ben", "Cas")
