import pytest

from tests.gatherings.host import Host


@pytest.fixture
def host(member):
    return Host(member)
