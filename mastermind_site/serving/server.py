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

import django
from django.conf import settings
from django.core.management import CommandError, call_command
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection

from games.web import solving
from games.web.network import addresses_of
from mastermind_site import environment
from mastermind_site.environment import SetupError

from . import static_files
from .one_process import run_waitress

# These are left for guesses when the solver's queues and the exports hold all that they may.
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
        listens_at = os.environ["MASTERMIND_LISTENS_AT"] = f"{host}:{listener.getsockname()[1]}"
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
        *for_others, own = addresses_of(listens_at)
        addresses = " and ".join(f"http://{address}/" for address in [own, *for_others])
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

    return solving.MOST_WAITING + MOST_EXPORTS + _SPARE_THREADS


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
    in_use = f"port {port} is already in use. Choose another: mastermind serve --port NUMBER"
    try:
        # On macOS and Windows, 127.0.0.1 and 0.0.0.0 can each have a server on the same port.
        if port and _is_answered(host, port):
            raise SetupError(in_use)
        return socket.create_server((host, port), family=family, backlog=1024)
    except (OSError, TypeError, UnicodeError) as error:  # A name may be impossible to encode.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(in_use) from None
        raise SetupError(f"cannot listen on {host!r}, port {port}: {error}") from None


def _is_answered(host: str, port: int) -> bool:
    """Whether a server takes connections on this port of the machine's loopback address."""
    loopback = "::1" if ":" in host else "127.0.0.1"
    if host not in {"", "0.0.0.0", "::", "localhost", loopback}:
        return False
    with suppress(OSError), socket.create_connection((loopback, port), timeout=0.2):
        return True
    return False


def _prepare_data() -> None:
    try:
        if connection.vendor == "postgresql":
            # This connects outside the pool, which would hide the reason behind a timeout.
            with connection.wrap_database_errors:
                connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        call_command("migrate", interactive=False, verbosity=0)
        if settings.STATIC_ROOT:
            static_files.collect()
    except CommandError as error:
        raise SetupError(error) from None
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
