"""The addresses at which this machine can be reached. A laptop's change while the site runs."""

import socket
import time
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import ifaddr
from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port, validate_host

# These are reserved for documentation. Connecting a UDP socket chooses a route, and sends nothing.
_FAR_AWAY = {socket.AF_INET: "192.0.2.1", socket.AF_INET6: "2001:db8::1"}
_SECONDS_REMEMBERED = 2


def addresses_of(listens_at: str) -> list[str]:
    """What browsers may type to reach a server that listens at this host and port.

    The address that other machines most likely reach comes first, and this machine's own last.
    """
    host, _, port = listens_at.rpartition(":")
    names = _names_of(host, int(time.monotonic() / _SECONDS_REMEMBERED))
    return [f"[{name}]:{port}" if ":" in name else f"{name}:{port}" for name in names]


@lru_cache(maxsize=1)
def _names_of(host: str, moment: int) -> list[str]:
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    if host == "::":
        family, loopback = socket.AF_INET6, "::1"
        own = [ip[0] for ip in found if isinstance(ip, tuple)]
    elif host in {"", "0.0.0.0"}:
        family, loopback = socket.AF_INET, "127.0.0.1"
        own = [ip for ip in found if isinstance(ip, str)]
    else:
        return [host]
    usable = [ip for ip in own if not (ip_address(ip).is_link_local or ip_address(ip).is_loopback)]
    default = _address_of_default_route(family)
    return [*sorted(usable, key=lambda ip: ip != default), loopback]


def _address_of_default_route(family: socket.AddressFamily) -> str | None:
    with suppress(OSError), socket.socket(family, socket.SOCK_DGRAM) as probe:
        probe.connect((_FAR_AWAY[family], 9))
        return str(probe.getsockname()[0])
    return None


def public_link(request: HttpRequest, path: str) -> str:
    """An address that other people can open, if the site has one."""
    own = request.build_absolute_uri(path)
    origin = settings.PUBLIC_URL or (_network_url() if is_local(own) else "")
    return origin + path if origin else own


def _network_url() -> str:
    if settings.NETWORK_URL or not settings.LISTENS_AT:
        return str(settings.NETWORK_URL)
    likeliest = f"http://{addresses_of(settings.LISTENS_AT)[0]}"
    return "" if is_local(likeliest) else likeliest


def is_local(link: str) -> bool:
    return urlsplit(link).hostname in {"localhost", "127.0.0.1", "::1"}


def takes_passwords(request: HttpRequest) -> bool:
    """Whether a password that is typed on this page would be safe on its way here."""
    return validate_host(split_domain_port(request.get_host())[0], settings.PASSWORD_HOSTS)
