"""`mastermind serve --workers N`: several processes under gunicorn."""

import signal
import socket
from collections.abc import Callable
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.arbiter import Arbiter


class _GentleArbiter(Arbiter):
    # Gunicorn's own Ctrl-C deadlocks a worker that is just then handing a connection to a thread.
    handle_int = Arbiter.handle_term


def _ignore_ctrl_c(worker: object) -> None:
    """A terminal sends Ctrl-C to every process. Only the arbiter should act on it."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)


class Workers(BaseApplication):
    def __init__(
        self, application: Callable[..., Any], listener: socket.socket, workers: int, threads: int
    ) -> None:
        self._application = application
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": workers,
            "worker_class": "gthread",
            "threads": threads,
            "keepalive": 75,
            "graceful_timeout": 10,
            "loglevel": "warning",
            # The site itself reads X-Forwarded-Proto, if MASTERMIND_URL is https.
            "secure_scheme_headers": {},
            "control_socket_disable": True,
            "post_worker_init": _ignore_ctrl_c,
        }
        super().__init__()  # type: ignore[no-untyped-call]

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)  # type: ignore[union-attr]

    def load(self) -> Callable[..., Any]:
        return self._application

    def run(self) -> None:
        _GentleArbiter(self).run()  # type: ignore[no-untyped-call]
