"""The default server: one process under waitress."""

import socket

from django.core.handlers.wsgi import WSGIHandler
from waitress.server import create_server


def run_waitress(
    application: WSGIHandler, listener: socket.socket, threads: int, connections: int
) -> None:
    server = create_server(
        application,
        sockets=[listener],
        threads=threads,
        # Waitress stops accepting at its limit, and each idle connection slows its loop a little.
        connection_limit=connections,
        channel_timeout=30,
        cleanup_interval=5,
        asyncore_use_poll=True,  # select() takes no file number over 1,023.
        # Waitress would buffer a gigabyte. Below this, the site refuses in its own words.
        max_request_body_size=16 * 1024 * 1024,
        # Pass X-Forwarded headers on. The site trusts them as far as MASTERMIND_PROXIES says.
        clear_untrusted_proxy_headers=False,
    )
    server.run()
