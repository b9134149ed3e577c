"""`mastermind serve`: prepares the data folder, and serves the site with waitress."""

import errno
import ipaddress
import os
import signal
import socket

import django
import ifaddr
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connections
from waitress.server import create_server

from games import solving

from . import environment, static_files
from .environment import SetupError


def serve(*, host: str, port: int) -> None:
    # The port comes first, so that a second copy never touches the files of a running one.
    with _listen(host, port) as listener:
        names = _names_for(host)
        os.environ["MASTERMIND_HOSTS"] = ",".join([environment.text("MASTERMIND_HOSTS"), *names])
        os.environ.setdefault("MASTERMIND_COLLECTED_STATIC", "on")
        django.setup()
        _prepare_data()
        server = create_server(
            get_wsgi_application(),
            sockets=[listener],
            # Enough that guesses get through while the solver's queue is full.
            threads=solving.QUEUE_LENGTH + 4,
            # Browsers keep connections open, and waitress stops accepting at its limit.
            connection_limit=500,
            # Waitress would buffer a gigabyte. Below this, the site refuses in its own words.
            max_request_body_size=16 * 1024 * 1024,
        )
        # Waitress finishes the requests under way on Ctrl-C; let SIGTERM do the same.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        port = listener.getsockname()[1]
        addresses = " and ".join(f"http://{name}:{port}/" for name in names)
        print(f"Mastermind is at {addresses} (Ctrl-C stops it)")
        print(f"Its data is in {environment.data_dir()}", flush=True)
        server.run()


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(
                f"port {port} is already in use. Choose another: mastermind serve --port NUMBER"
            ) from None
        raise SetupError(f"cannot listen on {host!r}, port {port}: {error}") from None


def _names_for(host: str) -> list[str]:
    """Return what browsers may type to reach a server that listens on this host."""
    if host == "::":
        return ["[::1]"]
    if host not in {"", "0.0.0.0"}:
        return [f"[{host}]" if ":" in host else host]
    found = (ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips)
    own = [ip for ip in found if isinstance(ip, str) and not ipaddress.ip_address(ip).is_loopback]
    return ["127.0.0.1", *own]


def _prepare_data() -> None:
    try:
        call_command("migrate", interactive=False, verbosity=0)
        if settings.STATIC_ROOT:
            static_files.collect()
    except (DatabaseError, OSError) as error:
        reason = " ".join(str(error).split())
        raise SetupError(f"cannot prepare the data in {environment.data_dir()}: {reason}") from None
    finally:
        connections.close_all()
