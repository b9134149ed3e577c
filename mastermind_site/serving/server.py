"""`mastermind serve`: prepares the data folder, and serves the site."""

import errno
import gc
import logging
import os
import signal
import socket
import sys
from contextlib import suppress
from importlib import import_module
from importlib.util import find_spec
from ipaddress import ip_address

import django
import ifaddr
from django.conf import settings
from django.core.management import call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection

from games import solving
from mastermind_site import environment
from mastermind_site.environment import SetupError

from . import static_files
from .one_process import run_waitress

# For guesses, when the solver's queues and the exports hold all the threads that they may.
_SPARE_THREADS = 4
# A browser keeps up to seven open.
_CONNECTIONS = 4000
_SHORTEST_KEY = 50  # As in Django's `check --deploy`.

_logger = logging.getLogger(__name__)


def serve(*, host: str, port: int, workers: int | None = None) -> None:
    if workers and sys.platform == "win32":
        raise SetupError("--workers needs gunicorn, which does not run on Windows. Leave it out.")
    if workers and not find_spec("gunicorn"):
        raise SetupError(f"--workers needs gunicorn. {environment.INSTALL_EXTRA}")
    # The port comes first, so that a second copy never touches the files of a running one.
    with _listen(host, port) as listener:
        names, port = _names_for(host), listener.getsockname()[1]
        if name := _likeliest_for_others(names):
            os.environ.setdefault("MASTERMIND_NETWORK_URL", f"http://{name}:{port}")
        os.environ["MASTERMIND_HOSTS"] = ",".join([environment.text("MASTERMIND_HOSTS"), *names])
        os.environ.setdefault("MASTERMIND_COLLECTED_STATIC", "on")
        django.setup()
        if len(settings.SECRET_KEY) < _SHORTEST_KEY:
            _logger.warning(
                "MASTERMIND_SECRET_KEY is short. Use %d random characters or more.",
                _SHORTEST_KEY,
            )
        connections = _make_room_for_connections()
        _prepare_data()
        application = get_wsgi_application()
        # Load the views, then tell the garbage collector to skip all that is loaded so far.
        # Otherwise each full collection pauses every request while it walks that code.
        import_module(settings.ROOT_URLCONF)
        gc.freeze()
        # Both servers finish the requests under way on Ctrl-C; let SIGTERM do the same.
        # SIGINT is named too, since a shell's background job starts with it ignored.
        for stop in (signal.SIGINT, signal.SIGTERM):
            signal.signal(stop, signal.default_int_handler)
        addresses = " and ".join(f"http://{name}:{port}/" for name in names)
        with suppress(KeyboardInterrupt):
            print(f"Mastermind is at {addresses} (Ctrl-C stops it)")
            print(f"Its data folder is {environment.data_dir()}", flush=True)
            if workers:
                from .workers import Workers  # Its gunicorn is optional.

                Workers(application, listener, workers, _threads()).run()
            else:
                run_waitress(application, listener, _threads(), connections)


def _threads() -> int:
    from accounts.export import MOST_EXPORTS  # It needs the settings.

    return solving.QUEUE_LENGTH + MOST_EXPORTS + _SPARE_THREADS


def _make_room_for_connections() -> int:
    """Raise this process's limit on open files, and return how many connections that allows."""
    if sys.platform == "win32":
        return 500  # Python's select() takes 512 sockets there.
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # Half of the files are kept for the database, and for the files that are being sent.
    files = 2 * _CONNECTIONS if hard == resource.RLIM_INFINITY else min(2 * _CONNECTIONS, hard)
    if soft != resource.RLIM_INFINITY and soft < files:
        resource.setrlimit(resource.RLIMIT_NOFILE, (files, hard))
    return files // 2


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError) as error:  # TypeError: a name that cannot be encoded.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(
                f"port {port} is already in use. Choose another: mastermind serve --port NUMBER"
            ) from None
        raise SetupError(f"cannot listen on {host!r}, port {port}: {error}") from None


def _names_for(host: str) -> list[str]:
    """Return what browsers may type to reach a server that listens on this host."""
    found = [ip.ip for adapter in ifaddr.get_adapters() for ip in adapter.ips]
    if host == "::":
        # ifaddr gives these as tuples. Browsers cannot open a link-local one.
        own = [ip[0] for ip in found if isinstance(ip, tuple)]
        hosts = ["::1", *(ip for ip in own if not ip_address(ip).is_link_local)]
    elif host in {"", "0.0.0.0"}:
        hosts = ["127.0.0.1", *(ip for ip in found if isinstance(ip, str))]
    else:
        hosts = [host]
    return [f"[{name}]" if ":" in name else name for name in dict.fromkeys(hosts)]


def _likeliest_for_others(names: list[str]) -> str | None:
    """Of several, the one that a school or a home has. Virtual networks mostly start with 172."""
    usable = [
        name for name in names if not name.startswith(("127.", "169.254.", "[::1]", "localhost"))
    ]
    return min(usable, key=lambda name: name.startswith("172."), default=None)


def _prepare_data() -> None:
    try:
        if connection.vendor == "postgresql":
            # Outside the pool, which would hide the reason behind a timeout.
            with connection.wrap_database_errors:
                connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        call_command("migrate", interactive=False, verbosity=0)
        if settings.STATIC_ROOT:
            static_files.collect()
    except (DatabaseError, OSError) as error:
        reason = " ".join(str(error).split())
        is_remote = isinstance(error, DatabaseError) and environment.text("DATABASE_URL")
        place = "DATABASE_URL" if is_remote else f"the data in {environment.data_dir()}"
        raise SetupError(f"cannot use {place}: {reason}") from None
    finally:
        connection.close()
        if connection.vendor == "postgresql":
            # A pool's threads would not survive the fork into workers.
            connection.close_pool()  # type: ignore[attr-defined]
