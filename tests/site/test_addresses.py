"""The site on a laptop, which has several addresses and changes them."""

import socket
from functools import partial
from types import SimpleNamespace

import pytest

from games.web import network
from mastermind_site.environment import SetupError
from mastermind_site.serving.server import serve
from tests.gatherings.host import Host
from tests.helpers import text
from tests.server import Browser, QuickServer


@pytest.fixture
def move_to(settings, monkeypatch):
    """Give the machine these addresses. The last is that of its default route."""
    settings.LISTENS_AT, settings.ALLOWED_HOSTS = "0.0.0.0:8000", ["*"]

    def move(*addresses):
        ips = [SimpleNamespace(ip=ip) for ip in ("127.0.0.1", "169.254.3.4", *addresses)]
        monkeypatch.setattr("ifaddr.get_adapters", lambda: [SimpleNamespace(ips=ips)])
        monkeypatch.setattr(network, "_address_of_default_route", lambda family: addresses[-1])
        network._names_of.cache_clear()

    yield move
    network._names_of.cache_clear()


def test_the_site_and_the_wall_follow_the_default_route(move_to, guest):
    def status_at(address):
        return guest.get("/", headers={"Host": f"{address}:8000"}).status_code

    move_to("192.168.56.1", "10.0.0.7")
    guest.client.defaults["HTTP_HOST"] = "127.0.0.1:8000"
    wall = (host := Host(guest, title="Year 5")).screen()
    assert text(wall, ".address") == "10.0.0.7:8000/join"
    assert guest.poll(wall).status_code == 204
    assert [status_at(each) for each in ("10.0.0.7", "172.20.10.2")] == [200, 400]
    move_to("192.168.56.1", "100.101.2.3", "172.20.10.2")
    assert [status_at(each) for each in ("10.0.0.7", "172.20.10.2")] == [400, 200]
    assert "HX-Redirect" in guest.poll(wall)
    assert text(host.screen(), ".address") == "172.20.10.2:8000/join"
    assert status_at("elsewhere.example") == 400


def test_a_printed_address_can_be_copied_into_the_setting(folder):
    with QuickServer(folder, MASTERMIND_NETWORK_URL="http://laptop.local:8000/") as server:
        host = Browser(server.url)
        wall = host.get(host.post("/host/").headers["Location"])
        assert text(wall, ".address") == "laptop.local:8000/join"
        assert host.get("/", headers={"Host": "laptop.local:8000"}).status_code == 200


@pytest.mark.skipif(not hasattr(socket, "SO_REUSEPORT"), reason="needs a port that can be shared")
def test_a_port_is_in_use_even_where_the_system_would_share_it(monkeypatch):
    """On macOS, 127.0.0.1 and 0.0.0.0 can share one."""
    monkeypatch.setattr(socket, "create_server", partial(socket.create_server, reuse_port=True))
    with socket.create_server(("127.0.0.1", 0)) as first, pytest.raises(SetupError, match="in use"):
        serve(host="0.0.0.0", port=first.getsockname()[1])
