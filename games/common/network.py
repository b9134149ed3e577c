"""The addresses at which this machine can be reached. A laptop's change while the site runs."""

import socket
import time
from contextlib import suppress
from functools import lru_cache
from ipaddress import ip_address

import ifaddr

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
